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
    for (int i = 0; span_length(name) > SHORTEST_WORD_IN_NAME && vocabulary->words[i]; i++)
        if (find_word(name, vocabulary->words[i]) &&
            strlen(vocabulary->words[i]) >= SHORTEST_WORD_IN_NAME)
            return LOOSE_RANK - i;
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
    ranks.answer = find_word(name, "unsolved") ? 0 : loose_rank(name, &ANSWERS);
    ranks.puzzle = ranks.answer ? 0 : loose_rank(name, &PUZZLES);
    return ranks;
}

bool nfi_is_chosen(const char *setting, struct span name, int index) {
    int number;
    if (is_number(span_of(setting), &number))
        return number == index + 1;
    name = trimmed(name);
    for (; *setting && !is_empty(name) && to_lower(*setting) == to_lower(*name.at); setting++)
        name.at++;
    return !*setting && is_empty(name);
}
