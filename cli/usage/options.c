#include "usage/options.h"

#include <stdio.h>
#include <string.h>

static const char *checker_name(int number) {
    return number <= NF_ALGORITHM_SETS ? nf_algorithm_name((nf_algorithm)number) : NULL;
}

static const char *searcher_name(int number) {
    bool searches = number == NF_ALGORITHM_AUTO || number >= NF_ALGORITHM_BACKTRACK;
    return searches ? nf_algorithm_name((nf_algorithm)number) : NULL;
}

static const char *level_name(int number) {
    return nf_level_name((nf_level)number);
}

/* The techniques by which puzzles are rated, which are those that fit in a set. */
static const char *technique_name(int number) {
    const char *name = nf_technique_name((nf_technique)number);
    uint64_t set = 0;
    bool rated = name && nf_parse_techniques(NULL, name, strlen(name), &set) == NF_OK;
    return rated && number != NF_TECHNIQUE_SEARCH ? name : NULL;
}

/* The techniques that a finder looks for. */
static const char *any_technique_name(int number) {
    bool is_found = number != NF_TECHNIQUE_NONE && number != NF_TECHNIQUE_REVEAL &&
                    (number < NF_TECHNIQUE_SEARCH || number > NF_TECHNIQUE_MISSING_CANDIDATE);
    return is_found ? nf_technique_name((nf_technique)number) : NULL;
}

static const char *ladder_name(int number) {
    return number == NF_LADDER_AUTO ? NULL : nf_ladder_name((nf_ladder)number);
}

static const char *language_name(int number) {
    return nf_language_name((nf_language)number);
}

static const char *symmetry_name(int number) {
    return nf_symmetry_name((nf_symmetry)number);
}

static const char *form_name(int number) {
    return nf_form_name((nf_form)number);
}

static const char *compared_name(int number) {
    return number == 0 ? "puzzle" : number == 1 ? "solution" : NULL;
}

static const char *format_name(int number) {
    return nf_format_name((nf_format)number);
}

static const char *writable_name(int number) {
    return nf_format_writable((nf_format)number) ? format_name(number) : NULL;
}

/* The commonest papers. The library knows more. */
static const char *paper_name(int number) {
    static const char *const names[] = {"a4", "letter", "fit", "a5", "6x9", "8.5x11"};
    return (size_t)number < sizeof names / sizeof *names ? names[number] : NULL;
}

static const char *per_page_name(int number) {
    static const char *const names[] = {NULL, "1", "2", NULL, "4", NULL, "6"};
    return number <= 6 ? names[number] : NULL;
}

static const char *rule_name(int bit) {
    bool can_be_named = bit < 32 && UINT64_C(1) << bit < NF_RULE_CLUES;
    return can_be_named ? nf_rule_name((nf_rule)(1 << bit)) : NULL;
}

static const char *recipe_rule_name(int number) {
    return nf_recipe_rule_name((size_t)number);
}

static const char *removal_name(int number) {
    return nf_removal_name((nf_removal)number);
}

static const char *kernel_name(int number) {
    return nf_kernel_name((nf_kernel)number);
}

const struct option_spec option_specs[OPTION_COUNT] = {
    [OPT_ANY] = {"any", .help = "stop at any solution, without proving it the only one"},
    [OPT_ALL] = {"all", .help = "print every solution, then an empty line"},
    [OPT_ALL_LIMIT] = {"limit", 0, VALUE_NUMBER, "N",
                       "with --all, stop after N solutions (default 0: no limit)",
                       .most = UINT64_MAX},
    [OPT_LIMIT] = {"limit", 0, VALUE_NUMBER, "N",
                   "stop counting at N solutions (default 1000; 0 for no limit)",
                   .most = UINT64_MAX, .otherwise = 1000},
    [OPT_CHECKER] = {"algorithm", 0, VALUE_CHOICE, "NAME", "check by a textbook algorithm",
                     .choice = checker_name},
    [OPT_SEARCHER] = {"algorithm", 0, VALUE_CHOICE, "NAME", "search by a textbook algorithm",
                      .choice = searcher_name},
    [OPT_MOVE_LIMIT] = {"limit", 0, VALUE_NUMBER, "N", "stop after N moves (default 0: no limit)",
                        .most = UINT64_MAX, .needs_full_name = true},
    [OPT_WATCH] = {"watch",
                   .help = "animate the search on the terminal; keys pause, step and change speed",
                   .needs_full_name = true},
    [OPT_NUDGE] = {"nudge", .help = "say where to look and for what, but not the answer"},
    [OPT_ALL_STEPS] = {"all",
                       .help = "list every step on the board, simplest first, then an empty line",
                       .needs_full_name = true},
    [OPT_STEP_TECHNIQUE] = {"technique", 0, VALUE_TECHNIQUE_LIST, "LIST",
                            "look only for these techniques, as in x-wing,skyscraper",
                            .choice = any_technique_name, .needs_full_name = true},
    [OPT_UNTIL_DIGIT] = {"until-digit",
                         .help = "give the steps that the next digit needs, then an empty line",
                         .needs_full_name = true},
    [OPT_FROM_GAME] = {"from-game", .help = "start from the player's digits and pencil marks",
                       .needs_full_name = true},
    [OPT_LADDER] = {"ladder", 0, VALUE_CHOICE, "NAME", "which techniques to try, and in what order",
                    .choice = ladder_name, .needs_full_name = true},
    [OPT_LANGUAGE] = {"lang", 0, VALUE_LANGUAGE, "LANG", "the language to explain in",
                      .choice = language_name, .needs_full_name = true},
    [OPT_NUMBER] = {"number", 'n', VALUE_NUMBER, "N", "make N puzzles (default 1)",
                    .most = INT64_MAX, .otherwise = 1},
    [OPT_COPIES] = {"number", 'n', VALUE_NUMBER, "N", "make N of each puzzle (default 1)",
                    .least = 1, .most = UINT32_MAX, .otherwise = 1},
    [OPT_SEED] =
        {"seed", 0, VALUE_SEED, "S",
         .help = "a number or any text; the same seed gives the same puzzles (default: a new one, "
                 "which is reported)"},
    [OPT_ORDER_SEED] = {"seed", 0, VALUE_SEED, "S",
                        .help = "picks the order in which givens are tried (default 0)"},
    [OPT_START] = {"start", 0, VALUE_NUMBER, "K", "begin at the seed's puzzle K (default 0)",
                   .most = INT64_MAX, .needs_full_name = true},
    [OPT_LEVEL] = {"level", 0, VALUE_CHOICE, "LEVEL", "only puzzles of this level",
                   .choice = level_name},
    [OPT_LEVELS] = {"level", 0, VALUE_SETTING, "LIST",
                    "a level; or several in turn, as in easy,hard or easy:3,hard:1",
                    .choice = level_name},
    [OPT_MIN] = {"min", 0, VALUE_RATING, "ER", .help = "only puzzles rated at least ER, as in 4.5"},
    [OPT_MAX] = {"max", 0, VALUE_RATING, "ER", "only puzzles rated at most ER",
                 .otherwise = UINT8_MAX},
    [OPT_USES] = {"technique", 0, VALUE_TECHNIQUES, "LIST",
                  "only puzzles that use one of these techniques, as in x-wing,swordfish",
                  .choice = technique_name},
    [OPT_TECHNIQUE] = {"technique", 0, VALUE_TECHNIQUE_LIST, "LIST",
                       "only puzzles that need one of these techniques, as in x-wing",
                       .choice = any_technique_name},
    [OPT_CLUES] = {"clues", 0, VALUE_CLUE_RANGE, "A-B",
                   .help = "have from A to B givens; or A, A- or -B"},
    [OPT_SYMMETRY] = {"symmetry", 0, VALUE_CHOICE, "NAME",
                      "keep the givens and clues in this symmetry", .choice = symmetry_name},
    [OPT_SIZE] = {"size", 0, VALUE_NUMBER, "N", "make grids of N rows (default 9)",
                  .least = NF_MIN_SIZE, .most = NF_MAX_SIZE},
    [OPT_RECIPE_RULES] = {"rules", 0, VALUE_SETTING, "LIST", "variant rules, between commas",
                          .choice = recipe_rule_name},
    [OPT_FULL] = {"full", .help = "make solved grids"},
    [OPT_MINIMAL] = {"minimal", .help = "only puzzles with no given to spare",
                     .needs_full_name = true},
    [OPT_DISTINCT] = {"distinct", .help = "drop repeats, which small sizes have"},
    [OPT_SOLUTION] = {"solution", .help = "add each puzzle's solution"},
    [OPT_CHECK] = {"check", .help = "only say whether each puzzle is minimal"},
    [OPT_REMOVE] = {"remove", 0, VALUE_CHOICE, "WHAT", "what may be removed (default givens)",
                    .choice = removal_name, .needs_full_name = true},
    [OPT_TRUE] = {"true", .help = "keep only the values that occur in some solution",
                  .needs_full_name = true},
    [OPT_FORM] = {"form", 0, VALUE_CHOICE, "FORM", "which canonical form (default string)",
                  .choice = form_name},
    [OPT_BY] = {"by", 0, VALUE_CHOICE, "WHAT", "what to compare (default puzzle)",
                .choice = compared_name, .needs_full_name = true},
    [OPT_UNIQUE] = {"unique", .help = "drop puzzles that are equivalent to an earlier one"},
    [OPT_EXCLUDE] = {"exclude", 0, VALUE_FILE, "FILE",
                     .help = "drop puzzles that are equivalent to one in FILE; may be repeated"},
    [OPT_ORIGINAL] = {"original", .help = "print each puzzle as it came, not in canonical form"},
    [OPT_ANSWER] = {"answer", 0, VALUE_TEXT, "NAME",
                    .help = "the column or key that holds the answers, by name or number"},
    [OPT_TO] = {"to", 0, VALUE_FORMAT, "FORMAT", "write this format (default line)",
                .choice = writable_name, .otherwise = NF_FORMAT_LINE},
    [OPT_BOOK] = {"book",
                  .help = "make a book for a printer, with a title page, contents and chapters",
                  .needs_full_name = true},
    [OPT_PAPER] = {"paper", 0, VALUE_TEXT, "SIZE",
                   "the page (default a4; for a book, 6x9; for a picture, fit), as WxH in inches, "
                   "WxHmm, or one such as",
                   .choice = paper_name},
    [OPT_PER_PAGE] = {"per-page", 0, VALUE_CHOICE, "N",
                      "puzzles on a page (default 4 or fewer; in a book, what fits in comfort)",
                      .choice = per_page_name},
    [OPT_TITLE] = {"title", 0, VALUE_TEXT, "TEXT", .help = "the heading of every page"},
    [OPT_SOLUTIONS] = {"solutions", .help = "put the solutions at the back (the default for PDF)"},
    [OPT_NO_SOLUTIONS] = {"no-solutions", .help = "leave the solutions out"},
    [OPT_SOLUTIONS_PER_PAGE] =
        {"solutions-per-page", 0, VALUE_TEXT, "N",
         "solutions on a page, up to 20 (default: what can be read with ease)",
         .needs_full_name = true},
    [OPT_LARGE_PRINT] = {"large-print", .help = "set a book in type of 16 points or more",
                         .needs_full_name = true},
    [OPT_SUBTITLE] = {"subtitle", 0, VALUE_TEXT, "TEXT", "for a book's title page",
                      .needs_full_name = true},
    [OPT_AUTHOR] = {"author", 0, VALUE_TEXT, "TEXT", "for a book's title page",
                    .needs_full_name = true},
    [OPT_COPYRIGHT] = {"copyright", 0, VALUE_TEXT, "TEXT", "for the back of a book's title page",
                       .needs_full_name = true},
    [OPT_FOOTER] = {"footer", 0, VALUE_TEXT, "TEXT", "the foot of every page",
                    .needs_full_name = true},
    [OPT_FONT] = {"font", 0, VALUE_TEXT, "FAMILY", "set all text in this font, as in Georgia",
                  .needs_full_name = true},
    [OPT_FIRST_NUMBER] = {"first-number", 0, VALUE_TEXT, "N",
                          "number the puzzles from N (default 1)", .needs_full_name = true},
    [OPT_PRINTED_LANGUAGE] = {"lang", 0, VALUE_LANGUAGE, "LANG", "the language to print in",
                              .choice = language_name, .needs_full_name = true},
    [OPT_LEVEL_NAMES] = {"level-names", 0, VALUE_TEXT, "LIST",
                         "from easy up, as in Leicht,Mittel,Schwer; or as in hard=Tough",
                         .needs_full_name = true},
    [OPT_WORDS] =
        {"words", 0, VALUE_FILE, "FILE",
         "take the printed words from lines of key = text; any that FILE lacks are listed",
         .needs_full_name = true},

    [OPT_FROM] = {"from", 0, VALUE_FORMAT, "FORMAT", "read this format, in place of detecting it",
                  .choice = format_name},
    [OPT_ENCODING] = {"encoding", 0, VALUE_TEXT, "NAME",
                      "read files in this encoding, as in windows-1251 or gbk",
                      .needs_full_name = true},
    [OPT_COLUMN] = {"column", 0, VALUE_TEXT, "NAME",
                    .help = "the column or key that holds the puzzles, by name or number"},
    [OPT_KEEP] = {"keep", .help = "carry each record's other fields through to the output"},
    [OPT_SYMBOLS] = {"symbols", 0, VALUE_TEXT, "STRING",
                     .help = "the character of each value, as in 0123456789ABCDEF"},
    [OPT_KEYS_ONLY] = {"keys-only",
                       .help = "judge a puzzle that has a warning by the rules that could be read",
                       .needs_full_name = true},
    [OPT_RULES] = {"rules", 0, VALUE_RULES, "LIST", "variant rules, between commas",
                   .choice = rule_name},

    [OPT_BOX] = {"box", 0, VALUE_BOX, "RxC", .help = "boxes have R rows and C columns"},
    [OPT_JSON] = {"json", .help = "write JSON Lines: an object for each record"},
    [OPT_OUTPUT] = {"output", 'o', VALUE_FILE, "FILE", .help = "write to FILE"},
    [OPT_THREADS] = {"threads", 'j', VALUE_NUMBER, "N",
                     "use N threads (default: the cores that this process may use)", .most = 1024},
    [OPT_KERNEL] = {"kernel", 0, VALUE_CHOICE, "NAME", "use these vector instructions",
                    .choice = kernel_name},
    [OPT_BUDGET] = {"budget", 0, VALUE_NUMBER, "N",
                    "leave a puzzle undecided after N units of work, each about one guess",
                    .most = UINT64_MAX},
    [OPT_TIMEOUT] = {"timeout", 0, VALUE_SECONDS, "SECONDS",
                     "leave a puzzle undecided after this long, as in 0.5 (default 0: no limit)",
                     .needs_full_name = true},
    [OPT_SHARD] = {"shard", 0, VALUE_SHARD, "K/N", "take every Nth record, starting at the Kth",
                   .least = 1, .most = UINT32_MAX, .otherwise = 1},
    [OPT_STATS] = {"stats", .help = "report totals, time and work on standard error"},
    [OPT_HELP] = {"help", 'h', .help = "show this help"},
};

const char *list_choices(const struct option_spec *spec, const char *separator,
                         char list[MAX_CHOICE_LIST]) {
    size_t length = 0;
    list[0] = '\0';
    for (int number = 0; spec->choice && number < MAX_CHOICES && length < MAX_CHOICE_LIST; number++)
        if (spec->choice(number))
            length += (size_t)snprintf(list + length, MAX_CHOICE_LIST - length, "%s%s",
                                       length ? separator : "", spec->choice(number));
    return list;
}
