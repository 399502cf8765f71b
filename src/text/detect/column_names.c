#include "text/detect/column_names.h"

#include "text/detect/thresholds.h"
#include "text/formats/named_rules.h"

/* Known names in order of preference. The first `sure` of them rank above SURE_RANK. */
struct known_names {
    int sure;
    const char *words[24];
};

static const struct known_names ANSWERS = {
    4, {"solution", "solutions", "answer",     "answers",    "solved",   "output",   "target",
        "label",    "labels",    "prediction", "completion", "response", "solucion", "solucin",
        "solucao",  "soluzione", "loesung",    "lsung",      "sol",      "y"}};

static const struct known_names PUZZLES = {
    10, {"puzzle",  "puzzles", "quizzes", "quiz",    "question", "questions", "unsolved",
         "sudoku",  "board",   "grid",    "problem", "givens",   "initial",   "input",
         "mission", "start",   "task",    "clues",   "cells",    "prompt"}};

static int whole_rank(struct span name, const struct known_names *vocabulary) {
    int index = word_index(name, vocabulary->words);
    return index < 0 ? 0 : (index < vocabulary->sure ? TOP_RANK : SURE_RANK) - index;
}

static int loose_rank(struct span name, const struct known_names *vocabulary) {
    for (int i = 0; span_length(name) > SHORTEST_WORD_IN_NAME && vocabulary->words[i]; i++) {
        const char *word = vocabulary->words[i], *start = find_char(name, *word);
        if (start && find_word((struct span){start, name.end}, word) &&
            strlen(word) >= SHORTEST_WORD_IN_NAME)
            return LOOSE_RANK - i;
    }
    return 0;
}

/* "solved_puzzle" is an answer, and "unsolved_puzzle" is not. */
struct name_ranks nfi_rank_name(struct span name) {
    struct name_letters simple;
    name = nfi_letters_of(name, &simple);
    struct name_ranks ranks = {whole_rank(name, &PUZZLES), 0};
    ranks.answer = ranks.puzzle ? 0 : whole_rank(name, &ANSWERS);
    if (ranks.puzzle || ranks.answer)
        return ranks;
    ranks.answer = loose_rank(name, &ANSWERS);
    if (ranks.answer && find_word(name, "unsolved"))
        ranks.answer = 0;
    ranks.puzzle = ranks.answer ? 0 : loose_rank(name, &PUZZLES);
    return ranks;
}

static bool equals_but_for_case(const char *setting, struct span name) {
    for (; *setting && !is_empty(name) && to_lower(*setting) == to_lower(*name.at); setting++)
        name.at++;
    return !*setting && is_empty(name);
}

bool nfi_offer_column(struct column_search *search, struct span name, int index) {
    if (!*search->setting || search->exact)
        return false;
    int number;
    bool numbered = is_number(span_of(search->setting), &number);
    name = trimmed(name);
    search->exact = numbered ? number == index + 1 : equals_but_for_case(search->setting, name);
    bool first_loose = !numbered && search->found == NO_COLUMN &&
                       nf_name_matches(name.at, span_length(name), search->setting);
    if (search->exact || first_loose)
        search->found = index;
    return search->exact || first_loose;
}
