/* Ninefold: validate, solve, explain, rate and generate Sudoku. MIT licence.
 *
 * The simple job is one call:
 *
 *     char solution[NF_MAX_CELLS + 1];
 *     nf_verdict verdict;
 *     nf_solve_text(NULL, text, strlen(text), solution, sizeof solution, &verdict);
 *
 * Conventions that hold throughout:
 *
 * - Cells are numbered from 0, row by row. An array of cells has one byte a cell:
 *   0 for a blank, else a value from 1 to the grid's size. A set of values is a
 *   mask with bit (value - 1) set.
 * - A function that can fail returns an nf_status. If it takes a context,
 *   nf_error_message() then names the cause. A verdict is a result, never an error.
 * - Nothing prints, exits or keeps global state. Any function may run in many
 *   threads at once on separate handles; a const handle may be shared.
 * - A handle comes from nf_X_new(), which returns NULL when memory runs out, and
 *   goes to nf_X_free(), which accepts NULL.
 * - A struct that the library lends through a const pointer may gain fields at its
 *   end, and lasts until the next call on the handle that lent it. A struct that
 *   the caller allocates, or that comes in arrays, never changes. Enumerators keep
 *   their numbers, and more may be added.
 */
#ifndef NINEFOLD_H
#define NINEFOLD_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#if defined(__GNUC__)
#define NF_API __attribute__((visibility("default")))
#else
#define NF_API
#endif

#ifdef __cplusplus
extern "C" {
#endif

/* ---- Version and features ------------------------------------------------------------------- */

#define NF_VERSION "1.0.0"

/* The version of the library that is running, which may be newer than NF_VERSION. */
NF_API const char *nf_version(void);

/* The optional libraries that this build has, between spaces. At present there are none. */
NF_API const char *nf_features(void);

/* Whether `text` spells `name`, as every name in this library is matched: letter case, spaces,
 * hyphens and underscores do not count, so "X Wing" is "x-wing". A NULL name matches nothing. */
NF_API bool nf_name_matches(const char *text, size_t length, const char *name);

/* ---- Errors --------------------------------------------------------------------------------- */

typedef enum nf_status {
    NF_OK = 0,
    NF_END = 1,                /* no error: a reader or a sequence has nothing more */
    NF_ERROR_ARGUMENT = 10,    /* a null pointer, a value out of range, a buffer too small */
    NF_ERROR_MEMORY = 11,      /* an allocation failed */
    NF_ERROR_IO = 12,          /* a read or write callback failed */
    NF_ERROR_SYNTAX = 20,      /* text that is no puzzle */
    NF_ERROR_AMBIGUOUS = 21,   /* text with two readings; the message says what settles it */
    NF_ERROR_LIMIT = 22,       /* a record too long or too deeply nested */
    NF_ERROR_UNSUPPORTED = 30, /* a rule, size, format or kernel that this call or build lacks */
    NF_ERROR_IMPOSSIBLE = 31,  /* a request that no puzzle can meet */
    NF_ERROR_CANCELLED = 40,   /* a call with no verdict to say so was cancelled midway */
} nf_status;

/* A few words for a status; nf_error_message() is more exact. */
NF_API const char *nf_status_name(nf_status status);

/* ---- Contexts ------------------------------------------------------------------------------- */

/* A context holds options, working memory and the last error. Make one for each
 * of your threads and reuse it: only the first call of a kind allocates. */
typedef struct nf_context nf_context;

NF_API nf_context *nf_context_new(void);
NF_API void nf_context_free(nf_context *context);

/* The cause of the last error on this context, in UTF-8; "" if there was none. */
NF_API const char *nf_error_message(const nf_context *context);

typedef enum nf_option {
    /* Threads that one call may use. Default 1; 0 for every core that the process may use. */
    NF_OPTION_THREADS = 1,
    /* An nf_kernel. Default NF_KERNEL_AUTO, which reads back as the kernel chosen. */
    NF_OPTION_KERNEL = 2,
    /* The most work to spend on each puzzle. Default 0: no limit. A unit is one guess, one
     * placement of a textbook search, or a like amount of other work. */
    NF_OPTION_BUDGET = 3,
    /* An nf_algorithm. Default NF_ALGORITHM_AUTO. */
    NF_OPTION_ALGORITHM = 4,
    /* 1: solving stops at any solution, with the verdict NF_SOLVED. Default 0. */
    NF_OPTION_ANY = 5,
    /* An nf_ladder, for the walks and hints that start from now on. Default NF_LADDER_AUTO. */
    NF_OPTION_LADDER = 6,
    /* The most time to spend on each puzzle, in microseconds. Default 0: no limit. A puzzle that
     * runs out of time is NF_UNDECIDED, as with a budget; unlike a budget, it is not repeatable. */
    NF_OPTION_TIMEOUT = 7,
    /* 1: a puzzle with a warning gets its verdict by the rules that were read, whatever that is.
     * Default 0; see nf_puzzle_warning(). */
    NF_OPTION_KEYS_ONLY = 8,
    /* An nf_language, for the words of steps, faults, diagnoses, rules and drawn boards. A walk
     * keeps the one that it started with. Errors are always in English. Default English. */
    NF_OPTION_LANGUAGE = 9,
} nf_option;

/* Every kernel gives the same answers. */
typedef enum nf_kernel {
    NF_KERNEL_AUTO = 0,
    NF_KERNEL_PORTABLE = 1, /* 128-bit vectors: SSE2, NEON or WebAssembly SIMD */
    NF_KERNEL_AVX2 = 2,
    NF_KERNEL_AVX512 = 3,
} nf_kernel;

/* The textbook algorithms are for learning from, and take classic rules only. SCAN and
 * SETS change how validation is done; the others, how searching is. docs/backtracking.md defines
 * their moves and counts, which never change. */
typedef enum nf_algorithm {
    NF_ALGORITHM_AUTO = 0,       /* the fastest engine for the job */
    NF_ALGORITHM_SCAN = 1,       /* look along each filled cell's row, column and box */
    NF_ALGORITHM_SETS = 2,       /* one pass, keeping the digits seen in each house */
    NF_ALGORITHM_BACKTRACK = 3,  /* try each digit in the first blank, checking by scanning */
    NF_ALGORITHM_CANDIDATES = 4, /* try only the digits that a blank's houses all lack */
    NF_ALGORITHM_FEWEST = 5,     /* the same, always in the blank with the fewest candidates */
    NF_ALGORITHM_PROPAGATE = 6,  /* place singles, and guess only when none is left */
} nf_algorithm;

NF_API nf_status nf_set_option(nf_context *context, nf_option option, uint64_t value);
NF_API uint64_t nf_get_option(const nf_context *context, nf_option option);

/* Names as the command line spells them, or NULL past the last. */
NF_API const char *nf_kernel_name(nf_kernel kernel);
NF_API const char *nf_algorithm_name(nf_algorithm algorithm);

/* Whether this build has the kernel and this processor can run it. */
NF_API bool nf_kernel_available(nf_kernel kernel);

/* ---- Languages ------------------------------------------------------------------------------ */

typedef enum nf_language {
    NF_LANGUAGE_ENGLISH = 0,
    NF_LANGUAGE_CHINESE = 1, /* Simplified; translated by a language model */
} nf_language;

/* "en" or "zh"; NULL past the last. */
NF_API const char *nf_language_name(nf_language language);

/* Also takes spellings such as "zh-CN" and "zh_CN.UTF-8". The error lists the languages. */
NF_API nf_status nf_parse_language(nf_context *context, const char *text, size_t length,
                                   nf_language *language);

/* Translates one of the library's own texts, such as a technique's title or the name of a verdict,
 * a house or a kind of clue. Any other text comes back as it is. */
NF_API const char *nf_translate(nf_language language, const char *english);

/* ---- Cancelling, and counts of work --------------------------------------------------------- */

/* Makes the running call, and later ones until nf_resume(), return soon; what is
 * unfinished is NF_UNDECIDED. A call that gives no verdict, such as nf_canon_many(), may fail with
 * NF_ERROR_CANCELLED instead. Safe from another thread and from a signal handler. */
NF_API void nf_cancel(nf_context *context);
NF_API void nf_resume(nf_context *context);

/* Called every few milliseconds of long work, always on the thread that made the call.
 * Returning true does what nf_cancel() does. It may call nf_get_counter(). */
typedef bool nf_poll_fn(void *user);
NF_API void nf_set_poll(nf_context *context, nf_poll_fn *poll, void *user);

typedef enum nf_counter {
    NF_COUNTER_WORK = 0,       /* in the units of NF_OPTION_BUDGET */
    NF_COUNTER_PLACEMENTS = 1, /* digits that a textbook search wrote */
    NF_COUNTER_UNDOS = 2,      /* digits that it took back */
    NF_COUNTER_CHECKS = 3,     /* cells and sets that a textbook algorithm looked at */
    NF_COUNTER_TIMEOUTS = 4,   /* puzzles on which NF_OPTION_TIMEOUT ran out */
    NF_COUNTER_GUESSES = 5,    /* placements with the reason NF_REASON_GUESS */
    /* Except on classic 9x9s, minimising and generating count these as they go, for a poll
     * function to show: the givens decided about, and those of them that were removed. */
    NF_COUNTER_GIVENS_TRIED = 6,
    NF_COUNTER_GIVENS_REMOVED = 7,
} nf_counter;

/* A total since the context was made. */
NF_API uint64_t nf_get_counter(const nf_context *context, nf_counter counter);

/* ---- Buffers -------------------------------------------------------------------------------- */

/* Growing UTF-8 text. Every function that writes text of no fixed length appends to one. */
typedef struct nf_buffer nf_buffer;

NF_API nf_buffer *nf_buffer_new(void);
NF_API void nf_buffer_free(nf_buffer *buffer);
NF_API void nf_buffer_clear(nf_buffer *buffer);

/* The text ends in a NUL, which the length leaves out. */
NF_API const char *nf_buffer_text(const nf_buffer *buffer);
NF_API size_t nf_buffer_length(const nf_buffer *buffer);

NF_API nf_status nf_buffer_append(nf_buffer *buffer, const char *text, size_t length);

/* Appends text as a quoted JSON string. Bytes that are not UTF-8 become U+FFFD. */
NF_API nf_status nf_buffer_append_json(nf_buffer *buffer, const char *text, size_t length);

/* ---- Puzzles -------------------------------------------------------------------------------- */

#define NF_MIN_SIZE 4
#define NF_MAX_SIZE 25
#define NF_MAX_CELLS 625

/* A grid, its rules and its givens; and perhaps candidates and a player's digits. */
typedef struct nf_puzzle nf_puzzle;

/* An empty classic 9x9. */
NF_API nf_puzzle *nf_puzzle_new(void);
NF_API void nf_puzzle_free(nf_puzzle *puzzle);
NF_API nf_status nf_puzzle_copy(nf_puzzle *to, const nf_puzzle *from);

/* Empties the puzzle and gives it classic rules on a grid of `size` rows. Boxes of 0 by 0
 * take the squarest shape, wider than tall. A prime size has boxes of one row, and is
 * meant for jigsaw regions. */
NF_API nf_status nf_puzzle_reset(nf_context *context, nf_puzzle *puzzle, int size, int box_rows,
                                 int box_columns);

NF_API int nf_puzzle_size(const nf_puzzle *puzzle);
NF_API int nf_puzzle_box_rows(const nf_puzzle *puzzle);
NF_API int nf_puzzle_box_columns(const nf_puzzle *puzzle);

/* Each setter below takes `count` = size * size entries and changes nothing on an error. A
 * getter lends as many, or NULL if the puzzle has none. Setting NULL takes them away. */

NF_API nf_status nf_puzzle_set_givens(nf_context *context, nf_puzzle *puzzle, const uint8_t *cells,
                                      size_t count);
NF_API const uint8_t *nf_puzzle_givens(const nf_puzzle *puzzle); /* never NULL */

/* A game in progress: the givens and the player's digits. Solving ignores it. */
NF_API nf_status nf_puzzle_set_state(nf_context *context, nf_puzzle *puzzle, const uint8_t *cells,
                                     size_t count);
NF_API const uint8_t *nf_puzzle_state(const nf_puzzle *puzzle);

/* The values that each cell may take, as masks. Solving and counting honour them. A cell that
 * the givens or the state already fill may have none, as from nf_candidates(), and then gets
 * all. */
NF_API nf_status nf_puzzle_set_candidates(nf_context *context, nf_puzzle *puzzle,
                                          const uint32_t *masks, size_t count);
NF_API const uint32_t *nf_puzzle_candidates(const nf_puzzle *puzzle);

/* The ASCII character for each value, such as "0123456789ABCDEF"; `count` is the size.
 * The default is 1-9, then A-P. */
NF_API nf_status nf_puzzle_set_symbols(nf_context *context, nf_puzzle *puzzle, const char *symbols,
                                       size_t count);
NF_API const char *nf_puzzle_symbols(const nf_puzzle *puzzle); /* never NULL; ends in a NUL */

/* ---- Variant rules -------------------------------------------------------------------------- */

typedef enum nf_rule {
    NF_RULE_DIAGONAL = 1 << 0,    /* both long diagonals are houses */
    NF_RULE_WINDOKU = 1 << 1,     /* so are the windows between the boxes, which must be square */
    NF_RULE_ANTI_KNIGHT = 1 << 2, /* cells a knight's move apart differ */
    NF_RULE_ANTI_KING = 1 << 3,   /* cells that touch differ */
    NF_RULE_JIGSAW = 1 << 4,      /* regions take the place of boxes */
    NF_RULE_KILLER = 1 << 5,      /* a cage's values differ and add up to its sum */
    /* One long diagonal is a house. A puzzle that is given both has NF_RULE_DIAGONAL instead. */
    NF_RULE_FALLING_DIAGONAL = 1 << 6, /* from the top left */
    NF_RULE_RISING_DIAGONAL = 1 << 7,  /* from the bottom left */
    NF_RULE_DISJOINT = 1 << 8,         /* cells in the same place of their boxes differ */
    /* These three bind the cells that share a side and have no such mark between them. */
    NF_RULE_NON_CONSECUTIVE = 1 << 9, /* with no dot, they do not differ by 1 */
    NF_RULE_ALL_BLACK_DOTS = 1 << 10, /* with no dot, they are in no ratio that black dots use */
    NF_RULE_ALL_XV = 1 << 11,         /* with no X or V, they add up to neither 10 nor 5 */
    /* The puzzle has clues other than cages. One bit stands for every kind, so that a mask of 0
     * always means classic rules. No list of names yields it. */
    NF_RULE_CLUES = 1 << 30,
} nf_rule;

/* "diagonal", "anti-knight" and so on, or "clues"; NULL for anything but one known bit. */
NF_API const char *nf_rule_name(nf_rule rule);

/* What one rule asks, as in "cells that touch at a corner differ"; NULL for NF_RULE_CLUES and for
 * anything but one known rule. */
NF_API const char *nf_rule_sentence(nf_rule rule);

/* Whether a rule comes with regions or clues, so that its bit alone cannot add it to a puzzle. */
NF_API bool nf_rule_has_data(nf_rule rule);

/* Reads a list such as "diagonal,anti-king" into a mask. An unknown rule is refused by name. */
NF_API nf_status nf_parse_rules(nf_context *context, const char *text, size_t length,
                                uint32_t *rules);

/* A mask of nf_rule. Jigsaw, killer and NF_RULE_CLUES come with regions, cages and other clues:
 * setting the mask can keep or drop them, but not add them. */
NF_API nf_status nf_puzzle_set_rules(nf_context *context, nf_puzzle *puzzle, uint32_t rules);
NF_API uint32_t nf_puzzle_rules(const nf_puzzle *puzzle);

#define NF_NO_REGION 255

/* Each cell's region, from 0. Every region has `size` cells, unless some cells have NF_NO_REGION;
 * then a region may have fewer. With no region at all, the puzzle is a Latin square. */
NF_API nf_status nf_puzzle_set_regions(nf_context *context, nf_puzzle *puzzle,
                                       const uint8_t *regions, size_t count);
NF_API const uint8_t *nf_puzzle_regions(const nf_puzzle *puzzle);

/* Why the puzzle may have a rule that was not read, such as one told only in words; NULL if there
 * is no such sign. Show it to the user. If the rules that were read leave no solution or several, a
 * call that would say so fails with NF_ERROR_UNSUPPORTED, unless NF_OPTION_KEYS_ONLY is set. So do
 * verifying, shuffling and canonical forms then. A bulk call that checks, searches or transforms
 * boards fails if its `shape` has a warning; docs/api.md has the table. */
NF_API const char *nf_puzzle_warning(const nf_puzzle *puzzle);

/* Keeps the text as one line of at most 255 bytes. A length of 0 removes the warning. */
NF_API nf_status nf_puzzle_set_warning(nf_context *context, nf_puzzle *puzzle, const char *text,
                                       size_t length);

/* Whether two puzzles have the same grid, rules, regions and clues, whatever is in their cells.
 * NULL stands for a classic 9x9. */
NF_API bool nf_puzzle_same_shape(const nf_puzzle *puzzle, const nf_puzzle *other);

/* Appends a sentence for each variant rule and each kind of clue that the puzzle has, a line
 * each, such as "Thermometer: values rise from the bulb to the tip." */
NF_API nf_status nf_write_rules(nf_context *context, const nf_puzzle *puzzle, nf_buffer *out);

/* Appends the puzzle as one JSON object, with no line end; docs/api.md has the keys. */
NF_API nf_status nf_puzzle_json(nf_context *context, const nf_puzzle *puzzle, nf_buffer *out);

/* ---- Clues ---------------------------------------------------------------------------------- */

/* A clue is a rule about some cells, such as a cage or a thermometer: it has a kind, a value and
 * its cells in order. docs/variants.md explains each kind. */

#define NF_MAX_CLUES 1024
#define NF_MAX_CLUE_CELLS 4096 /* of all a puzzle's clues together */

/* How the cells of a clue lie. A line may come back to a cell, and one that ends on its first cell
 * is a loop. */
typedef enum nf_geometry {
    NF_GEOMETRY_LINE = 1,     /* two or more, each touching the last by a side or a corner */
    NF_GEOMETRY_EDGE = 2,     /* two that share a side */
    NF_GEOMETRY_CORNER = 3,   /* the four round a corner, in reading order */
    NF_GEOMETRY_CELL = 4,     /* one */
    NF_GEOMETRY_REGION = 5,   /* any, in any order */
    NF_GEOMETRY_OUTSIDE = 6,  /* a whole row or column, from the end with the clue */
    NF_GEOMETRY_DIAGONAL = 7, /* a whole diagonal of any length, from the end with the clue */
    /* A bulb of as many cells as the clue's value, in reading order along a row or column; then a
     * line that starts beside any of them. */
    NF_GEOMETRY_ARROW = 8,
    NF_GEOMETRY_HALVES = 9, /* two lists of the same length, one after the other */
} nf_geometry;

/* "line", "edge" and so on; NULL for 0 and past the last. */
NF_API const char *nf_geometry_name(nf_geometry geometry);

/* What a clue's value stands for. */
typedef enum nf_value_form {
    NF_VALUE_NUMBER = 0,
    NF_VALUE_NUMERAL = 1, /* a number that is written as a letter: 10 as X, and 5 as V */
    NF_VALUE_LIST = 2,    /* up to four values, with two decimal digits each: 10112 is 1, 1, 12 */
} nf_value_form;

typedef struct nf_clue_kind {
    const char *name;  /* "thermometer" */
    const char *field; /* "thermometers", its field in the line form */
    const char *rule;  /* "values rise from the bulb to the tip" */
    nf_geometry geometry;
    bool has_value;   /* if not, the value of each clue is 0 */
    bool has_default; /* if so, adding a clue with the value 0 gives it the usual value */
    nf_value_form value_form;
} nf_clue_kind;

/* One of a puzzle's clues. */
typedef struct nf_clue_id {
    const nf_clue_kind *kind;
    int index; /* among the puzzle's clues of that kind, from 0 */
} nf_clue_id;

/* Lends each kind for good, from index 0; NULL past the last. */
NF_API const nf_clue_kind *nf_clue_kind_at(size_t index);

/* The kind with this name or field. The error lists the names. */
NF_API nf_status nf_parse_clue_kind(nf_context *context, const char *text, size_t length,
                                    const nf_clue_kind **kind);

/* `kind` is one that the library lent. Nothing changes on an error. The puzzle keeps the clues of
 * each kind together, in the order in which they were added. A corner clue may give just its top
 * left cell, and an outside or diagonal one just its first two. */
NF_API nf_status nf_puzzle_add_clue(nf_context *context, nf_puzzle *puzzle,
                                    const nf_clue_kind *kind, int value, const uint16_t *cells,
                                    size_t count);
NF_API size_t nf_puzzle_clue_count(const nf_puzzle *puzzle);

/* Lends a clue's cells and returns how many it has; 0 if there is no such clue. Any of `kind`,
 * `value` and `cells` may be NULL. */
NF_API size_t nf_puzzle_clue(const nf_puzzle *puzzle, size_t index, const nf_clue_kind **kind,
                             int *value, const uint16_t **cells);

/* Appends what a person would call a clue: "the thermometer from r1c1 to r1c4". */
NF_API nf_status nf_write_clue_name(nf_context *context, const nf_puzzle *puzzle, size_t index,
                                    nf_buffer *out);

/* These three calls deal with cages: the clues of the kind "cage", whose value is the sum.
 * Cages may overlap, and need not be connected or cover the grid. A sum of 0 asks only that
 * the values differ. */
NF_API nf_status nf_puzzle_add_cage(nf_context *context, nf_puzzle *puzzle, int sum,
                                    const uint16_t *cells, size_t count);
NF_API size_t nf_puzzle_cage_count(const nf_puzzle *puzzle);

/* Lends a cage's cells and returns how many it has; 0 if there is no such cage. */
NF_API size_t nf_puzzle_cage(const nf_puzzle *puzzle, size_t index, int *sum,
                             const uint16_t **cells);

/* ---- Validating ----------------------------------------------------------------------------- */

/* A group of cells whose values must differ. */
typedef enum nf_house_kind {
    NF_HOUSE_NONE = 0,
    NF_HOUSE_ROW = 1,
    NF_HOUSE_COLUMN = 2,
    NF_HOUSE_BOX = 3,
    NF_HOUSE_REGION = 4,
    NF_HOUSE_DIAGONAL = 5, /* 0 runs down from r1c1, 1 down from the top right */
    NF_HOUSE_WINDOW = 6,
    NF_HOUSE_CAGE = 7,
    NF_HOUSE_KNIGHT = 8,          /* two cells a knight's move apart */
    NF_HOUSE_KING = 9,            /* two cells that touch at a corner */
    NF_HOUSE_DISJOINT_GROUP = 10, /* the cells in one place of every box */
    NF_HOUSE_EXTRA_REGION = 11,
} nf_house_kind;

/* "row", "box" and so on; NULL for NF_HOUSE_NONE and past the last. */
NF_API const char *nf_house_kind_name(nf_house_kind kind);

typedef enum nf_fault_kind {
    NF_FAULT_REPEAT = 1,    /* a value twice in a house */
    NF_FAULT_SUM = 2,       /* a cage whose values miss or pass its sum */
    NF_FAULT_BLANK = 3,     /* an answer leaves a cell empty */
    NF_FAULT_GIVEN = 4,     /* an answer changes a given */
    NF_FAULT_CANDIDATE = 5, /* an answer uses a value that is not among the cell's candidates */
    NF_FAULT_CLUE = 6,      /* a clue other than a cage is broken */
} nf_fault_kind;

/* The first broken rule: reading row by row, the first cell at which one shows, and
 * there its row before its column before its box. */
typedef struct nf_fault {
    nf_fault_kind kind;
    nf_house_kind house_kind;
    int house_index; /* from 0 */
    int value;       /* the value at fault, or the total of a cage */
    size_t cell_count;
    const uint16_t *cells;
    const uint8_t *marks;          /* for each cell of the grid, 1 if it is part of any fault */
    const char *message;           /* "5 twice in row 1: r1c1 r1c7" */
    const nf_clue_kind *clue_kind; /* of NF_FAULT_CLUE; else NULL */
    int clue_index;                /* among the puzzle's clues of that kind, from 0 */
} nf_fault;

/* Appends a fault that the library lent as one JSON object; docs/api.md has the keys. */
NF_API nf_status nf_fault_json(nf_context *context, const nf_fault *fault, nf_buffer *out);

/* Sets *fault to NULL if the givens break no rule. Solvability is not asked. */
NF_API nf_status nf_validate(nf_context *context, const nf_puzzle *puzzle, const nf_fault **fault);

/* The same for the givens together with the player's digits, which are the state. */
NF_API nf_status nf_validate_game(nf_context *context, const nf_puzzle *puzzle,
                                  const nf_fault **fault);

/* Sets *fault to NULL if `answer` completes the puzzle by its rules. Any right answer passes. */
NF_API nf_status nf_verify(nf_context *context, const nf_puzzle *puzzle, const uint8_t *answer,
                           size_t count, const nf_fault **fault);

/* Writes pencil marks for the state, or else the givens: for each blank, those of its candidates
 * that no house of its holds yet; 0 for a filled cell. The board may clash. */
NF_API nf_status nf_candidates(nf_context *context, const nf_puzzle *puzzle, uint32_t *masks,
                               size_t capacity);

/* Every bulk call takes `count` boards laid end to end. They share the size and rules of
 * `shape`, whose own givens and candidates are ignored; NULL means classic 9x9. A value
 * out of range fails the call, and the message names the board and the cell. */

/* Sets valid[i] to 1 or 0. */
NF_API nf_status nf_validate_many(nf_context *context, const nf_puzzle *shape,
                                  const uint8_t *boards, size_t count, uint8_t *valid);

/* Sets correct[i] to 1 or 0. */
NF_API nf_status nf_verify_many(nf_context *context, const nf_puzzle *shape, const uint8_t *boards,
                                const uint8_t *answers, size_t count, uint8_t *correct);

/* Finds the answer to `puzzle` in any text, such as a language model's reply: the last grid of its
 * size that is filled, or else the last that is partly filled. docs/datasets.md has the rules. If
 * there is none it fails with NF_ERROR_SYNTAX, and `answer` is all blanks. */
NF_API nf_status nf_parse_answer(nf_context *context, const nf_puzzle *puzzle, const char *text,
                                 size_t length, uint8_t *answer, size_t capacity);

/* Sets *share to the part of the puzzle's blanks that `answer` fills as nf_solve() does, or to 1
 * for any right answer. It is NaN if no solution is found within the budget and the timeout, or
 * with neither, within a second or so. */
NF_API nf_status nf_score(nf_context *context, const nf_puzzle *puzzle, const uint8_t *answer,
                          size_t count, double *share);
NF_API nf_status nf_score_many(nf_context *context, const nf_puzzle *shape, const uint8_t *boards,
                               const uint8_t *answers, size_t count, double *shares);

/* ---- Solving and counting ------------------------------------------------------------------- */

/* A decided result does not depend on the kernel, the threads, the platform or the other
 * puzzles of a batch. Whether a given budget suffices may. */
typedef enum nf_verdict {
    NF_UNDECIDED = 0,  /* the budget or the time ran out, or the call was cancelled */
    NF_UNIQUE = 1,     /* exactly one solution */
    NF_MULTIPLE = 2,   /* several */
    NF_SOLVED = 3,     /* at least one; uniqueness was not asked */
    NF_UNSOLVABLE = 4, /* none, though no givens clash */
    NF_INVALID = 5,    /* givens clash; nf_validate() says where */
} nf_verdict;

/* "unique", "multiple" and so on; NULL past the last. */
NF_API const char *nf_verdict_name(nf_verdict verdict);

/* Writes the solution's cells, or zeros if none was found; NF_UNDECIDED may come with one.
 * Of a classic 9x9's several solutions it is the smallest as a string of digits, unless
 * NF_OPTION_ANY or an algorithm after NF_ALGORITHM_BACKTRACK is set. `solution` may be NULL if only
 * the verdict is wanted, which is faster for a puzzle with several. */
NF_API nf_status nf_solve(nf_context *context, const nf_puzzle *puzzle, uint8_t *solution,
                          size_t capacity, nf_verdict *verdict);

/* Reads one puzzle in any known layout and writes its solution as a string in the puzzle's
 * own symbols, or "" if none was found. `context` may be NULL, at the cost of an allocation. */
NF_API nf_status nf_solve_text(nf_context *context, const char *text, size_t length, char *solution,
                               size_t capacity, nf_verdict *verdict);

/* nf_solve() for many boards, and far faster. `solutions` is as long as `boards`, or NULL;
 * the two may not overlap. Each of `verdicts` is an nf_verdict. */
NF_API nf_status nf_solve_many(nf_context *context, const nf_puzzle *shape, const uint8_t *boards,
                               size_t count, uint8_t *solutions, uint8_t *verdicts);

/* Counts solutions up to `limit` (0 for none): a count equal to the limit means "at least".
 * So does any count with the verdict NF_UNDECIDED. A limit of 1, reached, is NF_SOLVED. */
NF_API nf_status nf_count(nf_context *context, const nf_puzzle *puzzle, uint64_t limit,
                          uint64_t *solutions, nf_verdict *verdict);

NF_API nf_status nf_count_many(nf_context *context, const nf_puzzle *shape, const uint8_t *boards,
                               size_t count, uint64_t limit, uint64_t *solutions,
                               uint8_t *verdicts);

/* Receives a solution's cells, and returns true to go on. It may not use the context. */
typedef bool nf_solution_fn(void *user, const uint8_t *cells, size_t count);

/* Reports every solution; a classic 9x9's come smallest first. If the callback stops it,
 * the verdict is NF_SOLVED after one solution and NF_MULTIPLE after more. */
NF_API nf_status nf_enumerate(nf_context *context, const nf_puzzle *puzzle, nf_solution_fn *found,
                              void *user, nf_verdict *verdict);

/* Writes each cell's true candidates: the values that it has in some solution. As in solving, the
 * puzzle's candidates count and its state does not. The masks are whole if the verdict is NF_UNIQUE
 * or NF_MULTIPLE, and otherwise all 0. One budget covers all the searches that this takes. */
NF_API nf_status nf_true_candidates(nf_context *context, const nf_puzzle *puzzle, uint32_t *masks,
                                    size_t capacity, nf_verdict *verdict);

/* ---- Watching a textbook search ------------------------------------------------------------- */

typedef enum nf_move_kind {
    NF_MOVE_PLACE = 1,
    NF_MOVE_UNDO = 2,
    NF_MOVE_DEAD_END = 3, /* only from NF_ALGORITHM_FEWEST and NF_ALGORITHM_PROPAGATE */
} nf_move_kind;

/* Those two algorithms give a reason for each placement and each dead end. */
typedef enum nf_move_reason {
    NF_REASON_NONE = 0,
    NF_REASON_GUESS = 1,         /* the cell has several candidates */
    NF_REASON_NAKED_SINGLE = 2,  /* forced: the cell has no other candidate */
    NF_REASON_HIDDEN_SINGLE = 3, /* forced: the value has no other place in the house */
    NF_REASON_NO_CANDIDATE = 4,  /* a dead end: the cell has no candidate; `value` is 0 */
    NF_REASON_NO_PLACE = 5,      /* a dead end: the value has no place in the house; `cell` is -1 */
} nf_move_reason;

/* "place", "dead-end", "naked-single" and so on; NULL for 0 and past the last. */
NF_API const char *nf_move_kind_name(nf_move_kind kind);
NF_API const char *nf_move_reason_name(nf_move_reason reason);

typedef struct nf_move {
    nf_move_kind kind;
    int cell;
    int value;
    int depth; /* how many of the search's own digits lie beneath this one */
    nf_move_reason reason;
    nf_house_kind house_kind; /* NF_HOUSE_NONE unless the reason is about a house */
    int house_index;
} nf_move;

/* Receives a move, and returns true to go on. It may call nf_get_counter(). */
typedef bool nf_move_fn(void *user, const nf_move *move);

/* Reports the moves of the textbook search that is set, or else of NF_ALGORITHM_BACKTRACK, as far
 * as the first solution. The rest is as in nf_solve() with NF_OPTION_ANY; a callback that stops the
 * search leaves it NF_UNDECIDED. */
NF_API nf_status nf_trace(nf_context *context, const nf_puzzle *puzzle, nf_move_fn *moved,
                          void *user, uint8_t *solution, size_t capacity, nf_verdict *verdict);

/* The same, but NF_UNDECIDED if the search needs more than `limit` moves (0 for no limit). */
NF_API nf_status nf_trace_at_most(nf_context *context, const nf_puzzle *puzzle, uint64_t limit,
                                  nf_move_fn *moved, void *user, uint8_t *solution, size_t capacity,
                                  nf_verdict *verdict);

/* Appends a move in words, as in "place r1c3 4 guess", with no newline. It takes no context, so
 * that the callback can call it. */
NF_API nf_status nf_write_move(const nf_puzzle *puzzle, const nf_move *move, nf_buffer *out);

/* An nf_move in less room. This struct never grows. */
typedef struct nf_brief_move {
    int16_t cell;
    uint16_t depth;
    uint8_t kind, value, reason, house_kind;
    uint16_t house_index;
} nf_brief_move;

/* nf_trace_at_most() for many boards. It appends no text to `moves`, but an nf_brief_move for each
 * move of each board in turn; `lengths` says how many each board has. */
NF_API nf_status nf_trace_many(nf_context *context, const nf_puzzle *shape, const uint8_t *boards,
                               size_t count, uint64_t limit, nf_buffer *moves, uint64_t *lengths,
                               uint8_t *verdicts);

/* ---- Formats -------------------------------------------------------------------------------- */

#define NF_MAX_RECORD_BYTES 1048576
#define NF_MAX_NESTING 64

/* A reader given a format looks only for that format's family of layouts. */
typedef enum nf_format {
    NF_FORMAT_AUTO = 0,       /* reading only: whatever the text turns out to be */
    NF_FORMAT_LINE = 1,       /* the cells, then box=, rules=, regions=, cages=, state=, ... */
    NF_FORMAT_CANDIDATES = 2, /* one character a candidate: 729 for a 9x9 */
    NF_FORMAT_GRID = 3,       /* a row a line, with rules between the boxes */
    NF_FORMAT_CSV = 4,        /* a data set: a header, then a puzzle and its fields a row */
    NF_FORMAT_LEETCODE = 5,   /* [["5","3",".",...],...] */
    NF_FORMAT_SDK = 6,        /* SudoCue and SadMan */
    NF_FORMAT_SS = 7,         /* Simple Sudoku */
    NF_FORMAT_SDM = 8,        /* 81 digits a line, 0 for a blank */
    NF_FORMAT_OPENSUDOKU = 9, /* XML */
    NF_FORMAT_SHEET = 10,     /* a spreadsheet: a cell a field */
    NF_FORMAT_JSON = 11,      /* reading only: arrays, objects, JSON Lines, f-puzzles */
    NF_FORMAT_QQWING = 12,    /* reading only: a solution after a puzzle is its answer */
    NF_FORMAT_FPUZZLES = 13,  /* a line of f-puzzles JSON */
    NF_FORMAT_SUDOKUPAD = 14, /* a link that opens in SudokuPad */
} nf_format;

/* "line", "leetcode" and so on; NULL past the last. */
NF_API const char *nf_format_name(nf_format format);
NF_API bool nf_format_writable(nf_format format);

/* The format of a name, or of an alias such as "tsv". The error lists the names. */
NF_API nf_status nf_parse_format(nf_context *context, const char *text, size_t length,
                                 nf_format *format);

/* ---- Reading -------------------------------------------------------------------------------- */

/* Reads exactly one puzzle, in any layout; none or several is an error. A line of 81 cells
 * takes no allocation. `context` may be NULL. */
NF_API nf_status nf_parse(nf_context *context, const char *text, size_t length, nf_puzzle *puzzle);

/* Something that came with a puzzle: a column or key under its own name, or "title",
 * "comment", "id" or "rating". Both strings are UTF-8. */
typedef struct nf_field {
    const char *name;
    const char *value;
} nf_field;

typedef struct nf_record {
    uint64_t line; /* from 1: where the puzzle starts, or where its fault is */
    uint64_t column;
    nf_status status;        /* NF_OK, or why this record cannot be read */
    const char *error;       /* "80 cells, expected 81"; NULL with NF_OK */
    const nf_puzzle *puzzle; /* NULL unless NF_OK */
    const nf_field *fields;  /* only if the reader keeps them */
    size_t field_count;
    /* A proposed answer beside the puzzle: its cells, perhaps with blanks, or else why they
     * cannot be read. Both are NULL if there is none. */
    const uint8_t *answer;
    const char *answer_error;
    const nf_field *answer_field; /* the one of `fields` that it came from, or NULL */
    bool answer_is_empty;         /* there is none, but the record has a column or a key for it */
} nf_record;

/* Reads a stream of puzzles in bounded memory. Unless it is told an encoding, it takes UTF-8,
 * UTF-16 and UTF-32. */
typedef struct nf_reader nf_reader;

NF_API nf_reader *nf_reader_new(void);
NF_API void nf_reader_free(nf_reader *reader);

/* Settings override what would be detected, and last from one input to the next. NULL, 0 and
 * NF_FORMAT_AUTO undo them. `symbols` has a character for each value. `column` is a header's
 * or a key's name, or a number from 1. `rules`, a mask of nf_rule, adds to each puzzle's own. */
NF_API nf_status nf_reader_set_format(nf_context *context, nf_reader *reader, nf_format format);
NF_API nf_status nf_reader_set_symbols(nf_context *context, nf_reader *reader, const char *symbols,
                                       size_t length);
NF_API nf_status nf_reader_set_box(nf_context *context, nf_reader *reader, int rows, int columns);
NF_API nf_status nf_reader_set_column(nf_context *context, nf_reader *reader, const char *column,
                                      size_t length);
NF_API nf_status nf_reader_set_answer_column(nf_context *context, nf_reader *reader,
                                             const char *column, size_t length);
NF_API nf_status nf_reader_set_rules(nf_context *context, nf_reader *reader, uint32_t rules);
NF_API nf_status nf_reader_keep_fields(nf_context *context, nf_reader *reader, bool keep);

/* Decodes the inputs that are opened from now on as the named encoding, such as "windows-1251" or
 * "gbk"; NULL undoes it. A byte-order mark overrides it. Invalid bytes make a bad record. A name
 * that the system does not know is refused with NF_ERROR_UNSUPPORTED. */
NF_API nf_status nf_reader_set_encoding(nf_context *context, nf_reader *reader, const char *name,
                                        size_t length);

/* Some errors name the setting that would settle them. With `flags`, they spell it as a
 * command-line flag, such as --symbols. */
NF_API nf_status nf_reader_name_flags(nf_context *context, nf_reader *reader, bool flags);

/* Stores up to `capacity` bytes and returns how many: 0 at the end of the input, or one of the
 * two values below. It is called only when what has come so far settles no record. */
typedef ptrdiff_t nf_read_fn(void *user, char *bytes, size_t capacity);

#define NF_READ_FAILED (-1) /* the reader's call fails with NF_ERROR_IO, and the input ends */
#define NF_READ_LATER (-2)  /* nothing yet: the reader's call returns empty, and may be repeated */

/* Starts on a new input. Text in memory is not copied, and must outlast the reading. */
NF_API nf_status nf_reader_open(nf_context *context, nf_reader *reader, nf_read_fn *read,
                                void *user);
NF_API nf_status nf_reader_open_text(nf_context *context, nf_reader *reader, const char *text,
                                     size_t length);

/* Lends the next record, good or bad, or returns NF_END. After NF_READ_LATER it returns NF_OK
 * with *record NULL. An error is about the whole input, which it ends: no puzzle in it, a
 * binary file, a failed read. */
NF_API nf_status nf_read(nf_context *context, nf_reader *reader, const nf_record **record);

/* The fast way through a list or a data set. Takes up to `capacity` of the records that
 * nf_read() would give next, while they are plain classic 9x9 boards on consecutive lines;
 * *line, if wanted, is the first one's. With `answers`, which may be NULL, it takes only boards
 * that have one. A count of 0 means that the next record is for nf_read(), as all are when
 * fields are kept. */
NF_API nf_status nf_read_many(nf_context *context, nf_reader *reader, uint8_t *boards,
                              uint8_t *answers, size_t capacity, size_t *count, uint64_t *line);

/* The same, but it also takes many boards at once that have several lines each, such as grids.
 * Board i is on line *line + i * *line_step. */
NF_API nf_status nf_read_boards(nf_context *context, nf_reader *reader, uint8_t *boards,
                                uint8_t *answers, size_t capacity, size_t *count, uint64_t *line,
                                uint64_t *line_step);

/* Shares out the work of reading. Once a list or a data set has begun, this hands about `bytes`
 * of whole records, unread, to `part`. Any thread may then read `part` to NF_END, and gets what
 * `reader` would have given. If *split is false, the next record is for nf_read(). */
NF_API nf_status nf_reader_split(nf_context *context, nf_reader *reader, nf_reader *part,
                                 size_t bytes, bool *split);

/* Splits text in memory that nf_reader_split() cannot, such as grids, on the guess that the layout
 * which nf_read_boards() has been finding goes on. The part must be surveyed and confirmed before
 * it is read. Until then `reader` may only be split, and those parts must be confirmed too. */
NF_API nf_status nf_reader_split_ahead(nf_context *context, nf_reader *reader, nf_reader *part,
                                       size_t bytes, bool *split);

/* On any thread, goes through a part of either kind without consuming it. It checks a guess and
 * counts the lines, and also the records unless `records` is NULL. */
NF_API nf_status nf_reader_survey(nf_context *context, nf_reader *part, uint64_t *records);

/* Call this for surveyed parts in the order in which they were split off, while no other thread
 * uses `reader`. It tells the part its line number, which it would otherwise have to count. After a
 * wrong guess `reader` takes the rest of the text back; the parts that were already cut from that
 * are left empty, and *stands is false for them. */
NF_API nf_status nf_reader_confirm(nf_context *context, nf_reader *reader, nf_reader *part,
                                   bool *stands);

/* How many bytes of text in memory have been read or handed to parts; for a part, how far into
 * the whole text it is. A call that goes through
 * megabytes of it runs the context's poll function now and then. */
NF_API uint64_t nf_reader_offset(const nf_reader *reader);

/* After NF_END, whether the input ended inside a JSON value or an XML document, so that more than
 * its last record may be missing. If the end was handed to a part, ask that part. */
NF_API bool nf_reader_cut_short(const nf_reader *reader);

/* ---- Reading a picture ---------------------------------------------------------------------- */

#define NF_MAX_PIXELS 100000000

/* Rows of pixels from the top, with a byte for each channel. What is transparent reads as white. */
typedef struct nf_image {
    const uint8_t *pixels;
    size_t length; /* of `pixels`, in bytes */
    size_t stride; /* bytes from one row to the next; 0 if nothing lies between rows */
    int width, height;
    int channels; /* 1 for grey, 2 for grey and alpha, 3 for RGB, 4 for RGBA */
} nf_image;

typedef enum nf_content {
    NF_CONTENT_BLANK = 0,
    NF_CONTENT_MARKS = 1, /* pencil marks, which are not read */
    NF_CONTENT_GIVEN = 2,
    NF_CONTENT_ENTRY = 3, /* a digit of the player's */
} nf_content;

/* "blank", "marks", "given" or "entry"; NULL past the last. */
NF_API const char *nf_content_name(nf_content content);

typedef struct nf_cell_reading {
    nf_content content;
    float confidence; /* from 0 to 1 */
    uint8_t value;    /* 0 unless the cell holds a digit */
    uint8_t other;    /* the likeliest value besides, which may be 0 */
    bool doubtful;    /* a person should check this cell against the picture */
    bool repaired;    /* the solver chose `value`, though `other` looked likelier; also doubtful */
} nf_cell_reading;

typedef struct nf_picture {
    /* The x and y in the image of the upright grid's corners, clockwise from its top left. */
    float corners[4][2];
    const nf_cell_reading *cells; /* 81 */
    nf_verdict verdict;           /* on the givens as read */
    const char *warning;          /* names the doubtful cells, or another doubt; NULL if none */
    nf_image straightened;        /* the grid alone: square, upright and in RGBA */
} nf_picture;

/* Finds the largest classic 9x9 in a photograph or a screenshot, whichever way up it is, and puts
 * its givens into `puzzle`, with the player's digits as the state. The context lends `picture`.
 * Show its warning to the user: one solution does not prove a reading. Fails with NF_ERROR_SYNTAX
 * if there is no Sudoku, and with NF_ERROR_LIMIT past NF_MAX_PIXELS. */
NF_API nf_status nf_read_picture(nf_context *context, const nf_image *image, nf_puzzle *puzzle,
                                 const nf_picture **picture);

/* Appends all but the pixels as one JSON object, with no line end; docs/pictures.md has the keys.
 */
NF_API nf_status nf_picture_json(nf_context *context, const nf_picture *picture, nf_buffer *out);

/* ---- Writing -------------------------------------------------------------------------------- */

/* The line form, in the default symbols, with no newline. */
NF_API nf_status nf_write_line(nf_context *context, const nf_puzzle *puzzle, nf_buffer *out);

/* Bare cells, such as a solution, in the symbols of `puzzle` (NULL for a 9x9), with no newline. */
NF_API nf_status nf_write_cells(nf_context *context, const nf_puzzle *puzzle, const uint8_t *cells,
                                size_t count, nf_buffer *out);

/* A line of bare cells for each board, in the symbols of `shape`. */
NF_API nf_status nf_write_many(nf_context *context, const nf_puzzle *shape, const uint8_t *boards,
                               size_t count, nf_buffer *out);

/* Fields as they trail a line: a tab before each value, and no newline. Control characters become
 * spaces, and an apostrophe goes before text that a spreadsheet would run as a formula. */
NF_API nf_status nf_write_fields(nf_context *context, const nf_field *fields, size_t count,
                                 nf_buffer *out);

/* Writes a collection in one format: begin, any number of puzzles, end. */
typedef struct nf_writer nf_writer;

NF_API nf_writer *nf_writer_new(void);
NF_API void nf_writer_free(nf_writer *writer);

/* Writes the header, if the format has one. The names of `fields`, usually the first puzzle's,
 * become a data set's columns after "puzzle". */
NF_API nf_status nf_writer_begin(nf_context *context, nf_writer *writer, nf_format format,
                                 const nf_field *fields, size_t count, nf_buffer *out);

/* Writes whole lines. If the format cannot hold the puzzle, or a data set has no column for a field
 * with text in it, it writes nothing and returns NF_ERROR_UNSUPPORTED. Threads may share the
 * writer. */
NF_API nf_status nf_writer_put(nf_context *context, const nf_writer *writer,
                               const nf_puzzle *puzzle, const nf_field *fields, size_t count,
                               nf_buffer *out);

NF_API nf_status nf_writer_end(nf_context *context, const nf_writer *writer, nf_buffer *out);

/* ---- Techniques and levels ------------------------------------------------------------------ */

/* docs/techniques.md explains each. Later techniques have no enumerator: their numbers follow
 * these without a gap, may pass 64, and come from nf_parse_technique_list(). A set of techniques is
 * a mask with bit (technique) set, and holds only those that ratings use. */
typedef enum nf_technique {
    NF_TECHNIQUE_NONE = 0,
    NF_TECHNIQUE_HIDDEN_SINGLE = 1,
    NF_TECHNIQUE_DIRECT_POINTING = 2,
    NF_TECHNIQUE_DIRECT_CLAIMING = 3,
    NF_TECHNIQUE_DIRECT_HIDDEN_PAIR = 4,
    NF_TECHNIQUE_NAKED_SINGLE = 5,
    NF_TECHNIQUE_DIRECT_HIDDEN_TRIPLET = 6,
    NF_TECHNIQUE_POINTING = 7,
    NF_TECHNIQUE_CLAIMING = 8,
    NF_TECHNIQUE_NAKED_PAIR = 9,
    NF_TECHNIQUE_X_WING = 10,
    NF_TECHNIQUE_HIDDEN_PAIR = 11,
    NF_TECHNIQUE_NAKED_TRIPLET = 12,
    NF_TECHNIQUE_SWORDFISH = 13,
    NF_TECHNIQUE_HIDDEN_TRIPLET = 14,
    NF_TECHNIQUE_XY_WING = 15,
    NF_TECHNIQUE_XYZ_WING = 16,
    NF_TECHNIQUE_UNIQUE_RECTANGLE = 17,
    NF_TECHNIQUE_UNIQUE_LOOP = 18,
    NF_TECHNIQUE_NAKED_QUAD = 19,
    NF_TECHNIQUE_JELLYFISH = 20,
    NF_TECHNIQUE_HIDDEN_QUAD = 21,
    NF_TECHNIQUE_BUG = 22,
    NF_TECHNIQUE_ALIGNED_PAIR = 23,
    NF_TECHNIQUE_X_CYCLE = 24,
    NF_TECHNIQUE_Y_CYCLE = 25,
    NF_TECHNIQUE_TURBOT_FISH = 26,
    NF_TECHNIQUE_X_CHAIN = 27,
    NF_TECHNIQUE_XY_CYCLE = 28,
    NF_TECHNIQUE_FORCING_CHAIN = 29,
    NF_TECHNIQUE_ALIGNED_TRIPLET = 30,
    NF_TECHNIQUE_NISHIO = 31,
    NF_TECHNIQUE_CELL_CHAINS = 32,
    NF_TECHNIQUE_REGION_CHAINS = 33,
    NF_TECHNIQUE_DYNAMIC_CONTRADICTION = 34,
    NF_TECHNIQUE_DYNAMIC_DOUBLE = 35,
    NF_TECHNIQUE_DYNAMIC_CELL = 36,
    NF_TECHNIQUE_DYNAMIC_REGION = 37,
    NF_TECHNIQUE_CAGE_COMBINATION = 38,
    NF_TECHNIQUE_HOUSE_SUM = 39,
    NF_TECHNIQUE_SEARCH = 40,            /* no technique applies: always the last step */
    NF_TECHNIQUE_WRONG_ENTRY = 41,       /* a player's digit is wrong: the step erases it */
    NF_TECHNIQUE_MISSING_CANDIDATE = 42, /* a player removed a true one: the step restores it */
    NF_TECHNIQUE_W_WING = 43,
    NF_TECHNIQUE_CLUE_ELIMINATION = 44,
    NF_TECHNIQUE_CLUE_COMBINATION = 45,
    NF_TECHNIQUE_SKYSCRAPER = 46,
    NF_TECHNIQUE_TWO_STRING_KITE = 47,
    NF_TECHNIQUE_EMPTY_RECTANGLE = 48,
    NF_TECHNIQUE_FINNED_X_WING = 49,
    NF_TECHNIQUE_FINNED_SWORDFISH = 50,
    NF_TECHNIQUE_CLUE_POINTING = 51,
    NF_TECHNIQUE_COLORING = 52,
    NF_TECHNIQUE_REMOTE_PAIR = 53,
    NF_TECHNIQUE_HIDDEN_RECTANGLE = 54,
    NF_TECHNIQUE_CLUE_CONFLICT = 55,
    NF_TECHNIQUE_LAW_OF_LEFTOVERS = 56,
    NF_TECHNIQUE_XY_CHAIN = 57,
    NF_TECHNIQUE_AIC = 58,
    NF_TECHNIQUE_WXYZ_WING = 59,
    NF_TECHNIQUE_ALS_XZ = 60,
    NF_TECHNIQUE_GROUPED_AIC = 61,
    NF_TECHNIQUE_SUE_DE_COQ = 62,
    NF_TECHNIQUE_CLUE_PAIR = 63,
    NF_TECHNIQUE_ALS_CHAIN = 64,
    NF_TECHNIQUE_DEATH_BLOSSOM = 65,
    NF_TECHNIQUE_ALS_XY_WING = 66,
    NF_TECHNIQUE_FINNED_JELLYFISH = 67,
    NF_TECHNIQUE_AVOIDABLE_RECTANGLE = 68,
    NF_TECHNIQUE_REVEAL = 69, /* no technique applies: a digit of the one solution */
} nf_technique;

#define NF_MAX_TECHNIQUES 64

/* "naked-pair" as options and JSON spell it, and "Naked pair" as a heading. NULL past the last. */
NF_API const char *nf_technique_name(nf_technique technique);
NF_API const char *nf_technique_title(nf_technique technique);

/* Reads a list such as "x-wing,naked-pair" into a set. It also takes the groups "singles",
 * "locked-candidates", "subsets", "fish", "wings", "uniqueness", "aligned", "chains", "dynamic"
 * and "cages". An unknown technique is refused by name. */
NF_API nf_status nf_parse_techniques(nf_context *context, const char *text, size_t length,
                                     uint64_t *techniques);

/* Reads the same names into a list without repeats, which can hold any technique. Sets *count to
 * the length of the whole list, and writes as much of it as `capacity` allows. */
NF_API nf_status nf_parse_technique_list(nf_context *context, const char *text, size_t length,
                                         nf_technique *techniques, size_t capacity, size_t *count);

/* A ladder is a list of techniques, in the order in which they are tried. */
typedef enum nf_ladder {
    NF_LADDER_AUTO = 0,      /* the human one for a game, and otherwise the explainer */
    NF_LADDER_EXPLAINER = 1, /* that of ratings; on a classic 9x9, always Sudoku Explainer's */
    NF_LADDER_HUMAN = 2,     /* the order in which people learn; it gains techniques */
} nf_ladder;

/* "auto", "explainer" or "human"; NULL past the last. */
NF_API const char *nf_ladder_name(nf_ladder ladder);

/* Ratings are in tenths: 72 is 7.2. Only those of classic 9x9 are Sudoku Explainer's. A puzzle that
 * no technique finishes is unrated: it gets this number, and its level says nothing. */
#define NF_RATING_SEARCH 200

typedef enum nf_level {
    NF_LEVEL_NONE = 0,
    NF_LEVEL_EASY = 1,       /* to 1.2 */
    NF_LEVEL_MEDIUM = 2,     /* 1.5 to 2.3 */
    NF_LEVEL_HARD = 3,       /* 2.5 to 4.4 */
    NF_LEVEL_EXPERT = 4,     /* 4.5 to 6.9 */
    NF_LEVEL_DIABOLICAL = 5, /* from 7.0 */
} nf_level;

/* "easy" and so on; NULL for NF_LEVEL_NONE and past the last. */
NF_API const char *nf_level_name(nf_level level);
NF_API nf_status nf_parse_level(nf_context *context, const char *text, size_t length,
                                nf_level *level);

/* The lowest and highest ratings of a level. */
NF_API nf_status nf_level_range(nf_level level, int *lowest, int *highest);

/* ---- Rating --------------------------------------------------------------------------------- */

/* Unless the verdict is NF_UNIQUE, all but it and `givens` is 0. A full grid rates 0.0, easy. */
typedef struct nf_rating {
    uint8_t verdict;   /* an nf_verdict; NF_UNDECIDED if solving or rating was cut short */
    uint8_t level;     /* an nf_level */
    uint8_t technique; /* the nf_technique of the first step to reach `er` */
    uint8_t er;        /* the hardest step */
    uint8_t ep;        /* the hardest step as far as the first placement */
    uint8_t ed;        /* the first step */
    uint16_t givens;
    uint64_t techniques;               /* the set of those used */
    uint16_t steps[NF_MAX_TECHNIQUES]; /* how many steps used each */
} nf_rating;

/* Rates from the givens, and from the candidates if the puzzle has them. */
NF_API nf_status nf_rate(nf_context *context, const nf_puzzle *puzzle, nf_rating *rating);

/* Finds only the level, which for the hardest puzzles is far quicker. It is NF_LEVEL_NONE if the
 * puzzle is unrated, or the verdict is not NF_UNIQUE. */
NF_API nf_status nf_find_level(nf_context *context, const nf_puzzle *puzzle, nf_level *level,
                               nf_verdict *verdict);

NF_API nf_status nf_rate_many(nf_context *context, const nf_puzzle *shape, const uint8_t *boards,
                              size_t count, nf_rating *ratings);

/* Appends {"er":7.2,"ep":1.2,"ed":1.2,"level":"diabolical","technique":"forcing-chain",
 * "givens":24,"techniques":{"hidden-single":57,...}}, or null if there is no rating. */
NF_API nf_status nf_rating_json(nf_context *context, const nf_rating *rating, nf_buffer *out);

/* ---- Steps ---------------------------------------------------------------------------------- */

typedef struct nf_candidate {
    int cell;
    int value;
} nf_candidate;

typedef struct nf_house {
    nf_house_kind kind;
    int index; /* from 0 */
} nf_house;

/* "If `from` is true (on) or false, then `to` is true or false". Each chain opens with its
 * assumption, as a link from a statement to itself. A statement comes before those that follow
 * from it, and one that needs several others has a link from each, side by side. */
typedef struct nf_link {
    int chain; /* which of the step's chains, from 0 */
    nf_candidate from;
    nf_candidate to;
    bool from_on;
    bool to_on;
    nf_house house;   /* where it holds; NF_HOUSE_NONE within a cell, or by a technique */
    nf_technique via; /* the technique that it rests on, if it is not a plain link */
} nf_link;

typedef enum nf_part_kind {
    NF_PART_FIN = 1,   /* of a fish */
    NF_PART_COLOR = 2, /* the candidates of one colour */
    NF_PART_SET = 3,   /* an almost locked set */
    NF_PART_GROUP = 4, /* one node of a chain; a link names any one of its candidates */
} nf_part_kind;

/* "fin", "color", "set" or "group"; NULL for 0 and past the last. */
NF_API const char *nf_part_kind_name(nf_part_kind kind);

/* Says which part of a pattern a candidate belongs to. It may belong to several. */
typedef struct nf_part {
    nf_part_kind kind;
    int number; /* among the step's parts of that kind, from 0 */
    nf_candidate candidate;
} nf_part;

typedef struct nf_step {
    nf_technique technique;
    int rating;
    int type;    /* of a rectangle, unique loop, BUG or coloring, from 1. Else 0 */
    int nesting; /* of dynamic chains: 1 if they use patterns, 2 to 5 if other chains. Else 0 */

    const char *text;  /* "In box 5, 7 fits only in r4c6." Chains take several lines */
    const char *nudge; /* "Look in box 5 for a digit that fits in only one cell." */

    /* The grid before the step. A filled cell has no candidates. */
    int size;
    const uint8_t *grid;
    const uint32_t *candidates;

    /* What it does. A wrong entry is among the eliminations, a missing candidate among the
     * marks. */
    size_t placement_count;
    const nf_candidate *placements;
    size_t elimination_count;
    const nf_candidate *eliminations;

    /* Why. The pattern lies in the first `base_count` houses, and acts on the others. */
    size_t house_count;
    size_t base_count;
    const nf_house *houses;
    size_t cell_count;
    const uint16_t *cells;
    size_t mark_count;
    const nf_candidate *marks; /* the candidates that make the pattern */
    size_t link_count;
    const nf_link *links;

    /* The key and the slots of each sentence of `text` and `nudge`: JSON objects, between
     * commas. */
    const char *text_keys;
    const char *nudge_keys;

    /* The clues that it rests on, cages among them. */
    size_t clue_count;
    const nf_clue_id *clues;

    /* Those of the marks that play a part of their own in the pattern. */
    size_t part_count;
    const nf_part *parts;
} nf_step;

typedef enum nf_detail {
    NF_DETAIL_NUDGE = 0, /* technique, title, rating, nudge: nothing that gives the answer away */
    NF_DETAIL_STEP = 1,  /* and type, nesting, text, placements, eliminations, houses, cells,
                            marks, links */
    NF_DETAIL_GRID = 2,  /* and grid, candidates */
    NF_DETAIL_KEYS = 3,  /* NF_DETAIL_STEP, and text_keys, nudge_keys */
} nf_detail;

/* Appends a step that the library lent, as one JSON object. docs/techniques.md has the keys. */
NF_API nf_status nf_step_json(nf_context *context, const nf_step *step, nf_detail detail,
                              nf_buffer *out);

/* ---- Hints and explanations ----------------------------------------------------------------- */

/* A walk goes through a solution step by step. It has one budget and one timeout for all of its
 * steps; the time between calls does not count. */
typedef struct nf_walk nf_walk;

NF_API nf_walk *nf_walk_new(void);
NF_API void nf_walk_free(nf_walk *walk);

typedef enum nf_origin {
    /* On the usual ladder, the steps that nf_rate() counts. */
    NF_FROM_GIVENS = 0,
    /* From the player's digits and pencil marks, putting each mistake right first. A cell with
     * no marks may be anything. The marks count as rules only if the givens alone have several
     * solutions and the marks leave one. */
    NF_FROM_GAME = 1,
    /* The same, but only as far as the next digit, and without the removals that it does not need.
     * Each step is found and worded on the candidates that those before it leave. */
    NF_UNTIL_DIGIT = 2,
} nf_origin;

/* Copies the puzzle and gives its verdict. There are steps only if that is NF_UNIQUE or
 * NF_MULTIPLE. With one solution, a digit is revealed where no technique works, so the walk reaches
 * the end; only Sudoku Explainer's ladder has no such step. With several, no step rests on
 * uniqueness, and the last is NF_TECHNIQUE_SEARCH. */
NF_API nf_status nf_walk_start(nf_context *context, nf_walk *walk, const nf_puzzle *puzzle,
                               nf_origin origin, nf_verdict *verdict);

/* Lends the next step, or sets *step to NULL and returns NF_END. */
NF_API nf_status nf_walk_next(nf_context *context, nf_walk *walk, const nf_step **step);

/* Receives a step, lent until it returns, and returns true to go on. It may pass the step to
 * nf_step_json() or draw it, but not otherwise use the context or the walk. */
typedef bool nf_step_fn(void *user, const nf_step *step);

/* Reports every step that the walk's ladder finds on the grid as it stands, in the ladder's order,
 * and takes none of them. With `count` above 0, only the listed techniques are looked for.
 * A technique gives each result once, and chains give the best against each candidate; those with
 * nesting are looked for only where nothing easier works. So is the last resort. While a player has
 * mistakes, those are reported instead, whatever is listed. If the list is cut short, so is the
 * walk. */
NF_API nf_status nf_walk_list(nf_context *context, nf_walk *walk, const nf_technique *techniques,
                              size_t count, nf_step_fn *found, void *user);

/* The verdict again, which becomes NF_UNDECIDED if the walk was cut short. */
NF_API nf_verdict nf_walk_verdict(const nf_walk *walk);

/* The cells after the steps so far; NULL before the start. */
NF_API const uint8_t *nf_walk_grid(const nf_walk *walk);

/* The first step of a walk NF_FROM_GAME, lent by the context until its next hint. *step is NULL
 * if there is none; with NF_UNIQUE or NF_MULTIPLE, that means that the game is won. */
NF_API nf_status nf_hint(nf_context *context, const nf_puzzle *puzzle, const nf_step **step,
                         nf_verdict *verdict);

/* A digit that a walk places. This struct never grows. */
typedef struct nf_placement {
    int16_t cell;
    uint8_t value;
    uint8_t technique; /* the nf_technique of the step that placed it */
    uint8_t hardest;   /* that of the hardest step since the digit before, this one included */
    uint8_t rating;    /* of that step */
} nf_placement;

/* Writes the digits that a walk NF_FROM_GIVENS places, in order, and its verdict; far faster than
 * the walk. `orders` has an entry for each cell of each puzzle, and those after a puzzle's last
 * digit have the cell -1 and zeros. The puzzles of a list must be of one size. */
NF_API nf_status nf_solve_order_many(nf_context *context, const nf_puzzle *shape,
                                     const uint8_t *boards, size_t count, nf_placement *orders,
                                     uint8_t *verdicts);
NF_API nf_status nf_solve_order_puzzles(nf_context *context, const nf_puzzle *const *puzzles,
                                        size_t count, nf_placement *orders, uint8_t *verdicts);

/* ---- Broken puzzles ------------------------------------------------------------------------- */

/* An edit to the givens. This struct never grows. */
typedef struct nf_edit {
    uint16_t cell;
    uint8_t value;   /* the cell's new given; 0 takes its given away */
    uint8_t verdict; /* after the edit: NF_UNIQUE or NF_MULTIPLE; NF_SOLVED if not known which */
} nf_edit;

/* Another sum for a cage. This struct never grows. */
typedef struct nf_cage_edit {
    uint16_t cage; /* its index among the cages */
    uint16_t sum;
    uint8_t verdict; /* NF_UNIQUE or NF_MULTIPLE; or NF_UNDECIDED, if it was too hard to rule out */
} nf_cage_edit;

typedef enum nf_clue_change {
    NF_CHANGE_VALUE = 1,
    NF_CHANGE_REVERSE = 2, /* its cells in the other order */
    NF_CHANGE_KIND = 3,    /* a black dot for a white one, say */
    NF_CHANGE_MOVE = 4,    /* all of it, by one cell */
    NF_CHANGE_RESHAPE = 5, /* one of its cells moved, added or left out */
} nf_clue_change;

/* "value", "reverse" and so on; NULL for 0 and past the last. */
NF_API const char *nf_clue_change_name(nf_clue_change change);

/* A clue to put in another's place. This struct never grows. */
typedef struct nf_clue_edit {
    nf_clue_change change;
    const nf_clue_kind *kind;
    int value;
    size_t cell_count;
    const uint16_t *cells;
} nf_clue_edit;

/* A clue that may be the slip. This struct never grows. */
typedef struct nf_clue_suspect {
    nf_clue_id clue;
    nf_verdict verdict_without; /* the puzzle's; NF_UNDECIDED if it was too hard to rule out */
    size_t repair_count;
    const nf_clue_edit *repairs; /* up to three, each of which leaves exactly one solution */
} nf_clue_suspect;

/* Why a puzzle lacks exactly one solution, and what would mend it. */
typedef struct nf_diagnosis {
    nf_verdict verdict;
    /* False if the budget or the time ran out or the call was cancelled; or if, with clues or on a
     * grid over 9x9, some edits were too hard to decide. What is reported still holds, but a list
     * of edits may be cut short, and a set of cells may not be minimal. */
    bool complete;
    const nf_puzzle *puzzle; /* a copy of the puzzle */

    /* The cells to mark, in reading order. NF_INVALID: those of every clash. NF_UNSOLVABLE:
     * givens that cannot stand together, though any fewer of them can; none if the rules
     * or the candidates are to blame. NF_MULTIPLE: where the two `solutions` differ. */
    size_t cell_count;
    const uint16_t *cells;
    const uint8_t *marks; /* for each cell of the grid, 1 if it is one of `cells` */

    /* NF_INVALID and NF_UNSOLVABLE: every removal or change of one given that makes the
     * puzzle solvable. NF_MULTIPLE: every change that leaves one solution. Those that make it
     * unique come first, the likeliest at the front. */
    size_t repair_count;
    const nf_edit *repairs;

    uint64_t solution_count;
    bool more_solutions;         /* the count stopped early, and means "at least" */
    const uint8_t *solutions[2]; /* NF_UNIQUE has one and NF_MULTIPLE two; else NULL */

    /* NF_MULTIPLE: givens to add, all together, that leave only solutions[0]. None of them
     * can be spared. The verdict of each is the puzzle's with it and those before it. */
    size_t addition_count;
    const nf_edit *additions;

    /* The givens that have a repair with exactly one solution, the likeliest first. If one given of
     * a proper puzzle was mistyped, it is one of these, or else one of the `unchecked`, which were
     * too hard to rule out. */
    size_t suspect_count;
    const uint16_t *suspects;
    size_t unchecked_count;
    const uint16_t *unchecked;

    /* As `repairs`, but for the sum of one cage. */
    size_t cage_repair_count;
    const nf_cage_edit *cage_repairs;

    /* If cages with sums cover the grid, what they add up to and what they should; else both 0. */
    int cage_total, grid_total;

    /* The clues that have a repair, or without which an unsolvable puzzle has a solution; the
     * likeliest first. A cage that another sum would mend is among `cage_repairs` instead. */
    size_t clue_suspect_count;
    const nf_clue_suspect *clue_suspects;
} nf_diagnosis;

/* Diagnoses a puzzle of any size and rules, under one budget. Solutions are counted up to
 * `limit`, which is at least 2, or 0 for no limit. The player's digits are ignored. */
NF_API nf_status nf_diagnose(nf_context *context, const nf_puzzle *puzzle, uint64_t limit,
                             const nf_diagnosis **diagnosis);

/* Appends a diagnosis as sentences, each on a line of its own. The diagnosis stays valid. */
NF_API nf_status nf_write_diagnosis(nf_context *context, const nf_diagnosis *diagnosis,
                                    nf_buffer *out);

/* Appends it as one JSON object, with no line end; docs/rating.md has the keys. The diagnosis
 * stays valid. */
NF_API nf_status nf_diagnosis_json(nf_context *context, const nf_diagnosis *diagnosis,
                                   nf_buffer *out);

/* ---- Equivalent puzzles --------------------------------------------------------------------- */

/* Two puzzles are equivalent if one becomes the other by renaming values, reordering bands,
 * stacks and the lines within each, and (where boxes are square) transposing. */

/* Turns the puzzle, with its state and candidates, into a random equivalent. `solution` is
 * NULL, or `count` cells that are changed alike. The transform depends only on the seed, the
 * index and the grid's shape. Any size is supported, but no variant rule. */
NF_API nf_status nf_shuffle(nf_context *context, nf_puzzle *puzzle, uint64_t seed, uint64_t index,
                            uint8_t *solution, size_t count);

/* Board i gets the transform of index first + i * stride, so a second call does the same to
 * the solutions. `shuffled` is as long as `boards`, and may be the same array. */
NF_API nf_status nf_shuffle_many(nf_context *context, const nf_puzzle *shape, const uint8_t *boards,
                                 size_t count, uint64_t seed, uint64_t first, uint64_t stride,
                                 uint8_t *shuffled);

/* Which of a puzzle's equivalents stands for them all. A blank sorts before any value. */
typedef enum nf_form {
    NF_FORM_STRING = 0,  /* the smallest as a string of cells */
    NF_FORM_PATTERN = 1, /* the smallest string among those with the smallest mask of givens */
} nf_form;

/* "string" or "pattern"; NULL past the last. */
NF_API const char *nf_form_name(nf_form form);

/* Replaces the givens by their canonical form, which equivalent puzzles share, and drops the
 * state. It takes any classic 9x9 without candidates, from empty to full, clashing or not. */
NF_API nf_status nf_canon(nf_context *context, nf_puzzle *puzzle, nf_form form);

/* `canonical` is as long as `boards`, and may be the same array. */
NF_API nf_status nf_canon_many(nf_context *context, const nf_puzzle *shape, const uint8_t *boards,
                               size_t count, nf_form form, uint8_t *canonical);

/* Replaces the givens by the canonical form of the puzzle's solution, which is the same in both
 * forms. A puzzle without exactly one solution is refused with NF_ERROR_UNSUPPORTED; one that is
 * left undecided, with NF_ERROR_LIMIT. */
NF_API nf_status nf_canon_solution(nf_context *context, nf_puzzle *puzzle);

/* `canonical` is as long as `boards`; the two may not overlap. With `verdicts`, which may be NULL,
 * no board is refused: those that are not NF_UNIQUE get zeros. */
NF_API nf_status nf_canon_solutions(nf_context *context, const nf_puzzle *shape,
                                    const uint8_t *boards, size_t count, uint8_t *canonical,
                                    uint8_t *verdicts);

/* ---- Sets of puzzles ------------------------------------------------------------------------ */

/* An exact set of puzzles of any sizes and rules, at about 40 bytes for a 9x9. Symbols and
 * state are ignored. To treat equivalent puzzles as one, add their canonical forms. */
typedef struct nf_seen nf_seen;

NF_API nf_seen *nf_seen_new(void);
NF_API void nf_seen_free(nf_seen *seen);
NF_API size_t nf_seen_count(const nf_seen *seen);

/* Sets *added, which may be NULL, to whether the puzzle was new. */
NF_API nf_status nf_seen_add(nf_context *context, nf_seen *seen, const nf_puzzle *puzzle,
                             bool *added);
NF_API nf_status nf_seen_find(nf_context *context, const nf_seen *seen, const nf_puzzle *puzzle,
                              bool *found);

/* The same for each board in turn, with 1 or 0 for each. `added` may be NULL. */
NF_API nf_status nf_seen_add_many(nf_context *context, nf_seen *seen, const nf_puzzle *shape,
                                  const uint8_t *boards, size_t count, uint8_t *added);
NF_API nf_status nf_seen_find_many(nf_context *context, const nf_seen *seen, const nf_puzzle *shape,
                                   const uint8_t *boards, size_t count, uint8_t *found);

/* When to stop generating distinct puzzles, as a small grid has only so many: true once the
 * last 1000 + 16 * nf_seen_count() puzzles offered to the set were all repeats. */
NF_API bool nf_seen_exhausted(const nf_seen *seen);

/* ---- Generating ----------------------------------------------------------------------------- */

/* A symmetry of the pattern of givens. */
typedef enum nf_symmetry {
    NF_SYMMETRY_NONE = 0,
    NF_SYMMETRY_ROTATE180 = 1,
    NF_SYMMETRY_ROTATE90 = 2,
    NF_SYMMETRY_MIRROR = 3,   /* left and right */
    NF_SYMMETRY_FLIP = 4,     /* top and bottom */
    NF_SYMMETRY_DIAGONAL = 5, /* across the diagonal that runs down from r1c1 */
} nf_symmetry;

/* "none", "rotate180" and so on; NULL past the last. */
NF_API const char *nf_symmetry_name(nf_symmetry symmetry);

/* A recipe stands for an endless sequence of puzzles, each with exactly one solution. Puzzle
 * k depends only on the recipe and k, and for classic 9x9 is the same in every version. Recipes
 * with one seed mostly have the same solution at the same index, so to mix levels use one recipe
 * with a list of them, and otherwise use indices that do not overlap. */
typedef struct nf_recipe nf_recipe;

/* Minimal classic 9x9 puzzles from seed 0. */
NF_API nf_recipe *nf_recipe_new(void);
NF_API void nf_recipe_free(nf_recipe *recipe);

/* Each is 0 at first, which leaves the choice open or takes the default. */
typedef enum nf_setting {
    NF_SETTING_SEED = 1,
    NF_SETTING_SIZE = 2, /* with none, that of the boxes, or else 9 */
    NF_SETTING_BOX_ROWS = 3,
    NF_SETTING_BOX_COLUMNS = 4,
    NF_SETTING_RULES = 5,    /* a mask of nf_rule; each puzzle gets its own regions and cages */
    NF_SETTING_SYMMETRY = 6, /* an nf_symmetry */
    NF_SETTING_MIN_CLUES = 7,
    NF_SETTING_MAX_CLUES = 8,
    NF_SETTING_LEVEL = 9,       /* an nf_level */
    NF_SETTING_MIN_RATING = 10, /* ER in tenths: 72 for 7.2 */
    NF_SETTING_MAX_RATING = 11,
    /* A set of techniques, one of which is to be the hardest needed. If the level or the ratings
     * asked for lie above them all, one is to be among the steps. Techniques from 64 up are set by
     * name, with nf_recipe_set_text(). */
    NF_SETTING_TECHNIQUES = 12,
    NF_SETTING_FULL = 13, /* 1: solved grids */
    /* An nf_ladder: that on which the techniques are needed. Levels and ratings are always those of
     * nf_rate(). */
    NF_SETTING_LADDER = 14,
    /* The kinds of clue to make, with bit i for nf_clue_kind_at(i). A puzzle has some of each, and
     * needs every clue. With any of these, NF_RULE_KILLER too means only the cages that it needs.
     */
    NF_SETTING_CLUE_KINDS = 15,
    NF_SETTING_NO_GIVENS = 16, /* 1: the clues alone must fix the solution */
    NF_SETTING_MINIMAL = 17,   /* 1: no given can be spared, even alone under a symmetry */
} nf_setting;

NF_API nf_status nf_recipe_set(nf_context *context, nf_recipe *recipe, nf_setting setting,
                               uint64_t value);
NF_API uint64_t nf_recipe_get(const nf_recipe *recipe, nf_setting setting);

/* Sets one thing by its name, from text as a person writes it: "seed" to "7", "size" to "6", "box"
 * to "3x2", "rules" to "arrow,diagonal", "symmetry" to "rotate180", "clues" to "30" or "24-28",
 * "level" to "hard", "min" or "max" to "7.2", "technique" to "x-wing,wings", "ladder" to "human",
 * or "full" or "minimal" to "true". Nothing changes on an error.
 *
 * "seed" also takes text that is no number, such as a date, and nf_recipe_get() then gives its
 * hash.
 *
 * "level" also takes a list, "easy,medium,hard", or one with weights, "easy:3,hard:1". The indices
 * then take the levels in turn, and NF_SETTING_LEVEL reads as 0 until it is set again. */
NF_API nf_status nf_recipe_set_text(nf_context *context, nf_recipe *recipe, const char *name,
                                    const char *text, size_t length);

/* The names that "rules" takes there, from index 0, and what each asks; NULL past the last. Some
 * stand for two kinds of clue, as "kropki" does. A kind's own name is taken too. */
NF_API const char *nf_recipe_rule_name(size_t index);
NF_API const char *nf_recipe_rule_sentence(size_t index);

/* Fails at once, with NF_ERROR_IMPOSSIBLE and the reason, if the settings are known to admit
 * no puzzle, or are far out of the generator's reach. A large NF_OPTION_BUDGET on this context
 * lifts the second refusal (docs/generating.md). Generating checks this too. */
NF_API nf_status nf_recipe_check(nf_context *context, const nf_recipe *recipe);

/* Makes puzzle `index` of the recipe, counting from 0. `solution` and `rating` (ER in tenths)
 * may be NULL; a rating takes longer than a puzzle. The verdict is NF_UNIQUE, or NF_UNDECIDED
 * with an empty puzzle if the budget or the time ran out or the call was cancelled. With no budget,
 * a request that a minute or so of work does not meet fails with NF_ERROR_LIMIT. */
NF_API nf_status nf_generate(nf_context *context, const nf_recipe *recipe, uint64_t index,
                             nf_puzzle *puzzle, uint8_t *solution, size_t capacity, int *rating,
                             nf_verdict *verdict);

/* Makes puzzles first, first + stride, and so on, far faster. `solutions` is as long as
 * `boards`, or NULL; `ratings` has a byte for each, or is NULL. After NF_ERROR_LIMIT the
 * verdicts still tell which were made. A board cannot hold regions or clues: for those, use
 * nf_generate_puzzles(), which fills `count` handles and takes any recipe. Classic 9x9s are made
 * up to 4,096 at a time, and these pool their budgets. */
NF_API nf_status nf_generate_many(nf_context *context, const nf_recipe *recipe, uint64_t first,
                                  uint64_t stride, size_t count, uint8_t *boards,
                                  uint8_t *solutions, uint8_t *ratings, uint8_t *verdicts);
NF_API nf_status nf_generate_puzzles(nf_context *context, const nf_recipe *recipe, uint64_t first,
                                     uint64_t stride, size_t count, nf_puzzle *const *puzzles,
                                     uint8_t *solutions, uint8_t *ratings, uint8_t *verdicts);

/* ---- Minimising ----------------------------------------------------------------------------- */

/* A given is spare if the puzzle has one solution without it and its images under the symmetry.
 * A puzzle is minimal if it has one solution and no spare given. */

/* Removes spare givens, in an order that the seed picks, until none is left; the state is
 * dropped. The verdict is that of nf_solve(), and a puzzle without exactly one solution stays
 * as it was. NF_UNDECIDED leaves the removals that were proved safe. */
NF_API nf_status nf_minimize(nf_context *context, nf_puzzle *puzzle, nf_symmetry symmetry,
                             uint64_t seed, nf_verdict *verdict);

/* `minimized` is as long as `boards`, and may be the same array. Budgets are pooled as in
 * nf_generate_many(). */
NF_API nf_status nf_minimize_many(nf_context *context, const nf_puzzle *shape,
                                  const uint8_t *boards, size_t count, nf_symmetry symmetry,
                                  uint64_t seed, uint8_t *minimized, uint8_t *verdicts);

/* Only asks. Sets *minimal to false unless the verdict is NF_UNIQUE. */
NF_API nf_status nf_is_minimal(nf_context *context, const nf_puzzle *puzzle, nf_symmetry symmetry,
                               bool *minimal, nf_verdict *verdict);

/* Sets minimal[i] to 1 or 0. */
NF_API nf_status nf_is_minimal_many(nf_context *context, const nf_puzzle *shape,
                                    const uint8_t *boards, size_t count, nf_symmetry symmetry,
                                    uint8_t *minimal, uint8_t *verdicts);

/* A clue is spare in the same way: without it and its images, the puzzle has the same one solution.
 * Under a negative rule, or beside a minimum or maximum, a missing mark is itself a constraint. */

typedef enum nf_removal {
    NF_REMOVE_GIVENS = 0,
    NF_REMOVE_CLUES = 1,
    NF_REMOVE_ALL = 2, /* givens first, and then clues */
} nf_removal;

/* "givens", "clues" or "all"; NULL past the last. */
NF_API const char *nf_removal_name(nf_removal removal);

/* nf_minimize(), for spare clues too or instead. */
NF_API nf_status nf_minimize_by(nf_context *context, nf_puzzle *puzzle, nf_removal removal,
                                nf_symmetry symmetry, uint64_t seed, nf_verdict *verdict);

/* What a puzzle could do without. Each is spare alone: once one has gone, others may be needed. */
typedef struct nf_spares {
    nf_verdict verdict; /* that of nf_solve(); the lists are empty unless it is NF_UNIQUE */
    bool complete;      /* if not, the budget or the time ran out, and more may be spare */
    size_t given_count;
    const uint16_t *givens; /* their cells, in order */
    size_t clue_count;
    const uint16_t *clues; /* their indexes for nf_puzzle_clue(), in order */
} nf_spares;

/* Lends the spare givens, clues or both, as `removal` says. */
NF_API nf_status nf_find_spares(nf_context *context, const nf_puzzle *puzzle, nf_removal removal,
                                nf_symmetry symmetry, const nf_spares **spares);

/* Both append the spares that were found for `puzzle`: in words, as lines that each end in a
 * newline; or as one JSON object, whose keys are in docs/generating.md. */
NF_API nf_status nf_write_spares(nf_context *context, const nf_puzzle *puzzle,
                                 const nf_spares *spares, nf_buffer *out);
NF_API nf_status nf_spares_json(nf_context *context, const nf_puzzle *puzzle,
                                const nf_spares *spares, nf_buffer *out);

/* ---- Lists of puzzles ----------------------------------------------------------------------- */

/* These do for `count` puzzles what the calls for one do, on every thread of the context. The
 * puzzles may differ in size and rules. Arrays of cells hold each puzzle's cells end to end, and
 * the others have an entry for each puzzle, as in the calls for many boards. */

NF_API nf_status nf_validate_puzzles(nf_context *context, const nf_puzzle *const *puzzles,
                                     size_t count, uint8_t *valid);
NF_API nf_status nf_verify_puzzles(nf_context *context, const nf_puzzle *const *puzzles,
                                   const uint8_t *answers, size_t count, uint8_t *correct);
NF_API nf_status nf_solve_puzzles(nf_context *context, const nf_puzzle *const *puzzles,
                                  size_t count, uint8_t *solutions, uint8_t *verdicts);
NF_API nf_status nf_count_puzzles(nf_context *context, const nf_puzzle *const *puzzles,
                                  size_t count, uint64_t limit, uint64_t *solutions,
                                  uint8_t *verdicts);
NF_API nf_status nf_rate_puzzles(nf_context *context, const nf_puzzle *const *puzzles, size_t count,
                                 nf_rating *ratings);

/* No handle may be in the list twice. */
NF_API nf_status nf_minimize_puzzles(nf_context *context, nf_puzzle *const *puzzles, size_t count,
                                     nf_symmetry symmetry, uint64_t seed, uint8_t *verdicts);

/* ---- Drawing a board ------------------------------------------------------------------------ */

/* A board to draw. Only `puzzle` is needed; leave the rest zero. */
typedef struct nf_view {
    const nf_puzzle *puzzle;
    const uint8_t *cells;       /* digits beside the givens, as a solution; NULL: the state's */
    const uint32_t *candidates; /* pencil marks for each cell; NULL: the puzzle's, if any */
    const uint8_t *marks;       /* not 0 for each cell to point out, as in nf_fault */
    const nf_step *step;        /* a step whose pattern, links and effects are shown */
} nf_view;

typedef enum nf_terminal_flag {
    NF_TERMINAL_COLOR = 1 << 0,      /* use ANSI escapes; without them, brackets do the marking */
    NF_TERMINAL_GOOD_MARKS = 1 << 1, /* marked cells are green, not red as faults are */
} nf_terminal_flag;

/* Appends the board as lines of box-drawing characters. `flags` is a mask of nf_terminal_flag. */
NF_API nf_status nf_draw_terminal(nf_context *context, const nf_view *view, uint32_t flags,
                                  nf_buffer *out);

/* Appends the board as an <svg> element, which is also a whole SVG file. Its viewBox has 40
 * units a cell, with the grid's corner at 0, 0 and a margin of 4, or of 44 if there are outside
 * clues. Below are the rules in words, if there are clues or rules that a grid cannot show. */
NF_API nf_status nf_draw_svg(nf_context *context, const nf_view *view, nf_buffer *out);

/* Appends a JSON list with an object for each of the puzzle's variant rules, or for every rule if
 * `puzzle` is NULL: "name", of its kind of clue or else its own; "rule", its sentence; and "svg", a
 * sample of its clue that is 120 by 40 units, or null if it has no clues. */
NF_API nf_status nf_legend_json(nf_context *context, const nf_puzzle *puzzle, nf_buffer *out);

/* ---- Drawing on a canvas of your own -------------------------------------------------------- */

/* Lengths are in points, from the top left corner. A colour is 0xRRGGBB. */
#define NF_NO_COLOR (-1)

/* What a figure or a label stands for, so that a canvas may choose its own colours. */
typedef enum nf_role {
    NF_ROLE_PAPER = 0,        /* the background */
    NF_ROLE_SHADE = 1,        /* a cell of a window */
    NF_ROLE_HOUSE = 2,        /* a cell of a house that a step's pattern lies in */
    NF_ROLE_COVER = 3,        /* a cell of a house that the step acts on */
    NF_ROLE_PATTERN = 4,      /* a cell of the pattern */
    NF_ROLE_MARK = 5,         /* a cell that is pointed out, as for a clash */
    NF_ROLE_RULE = 6,         /* a line between cells */
    NF_ROLE_BORDER = 7,       /* a line round a box or a region */
    NF_ROLE_DIAGONAL = 8,     /* the line of a diagonal */
    NF_ROLE_CAGE = 9,         /* a cage's outline */
    NF_ROLE_SUM = 10,         /* and its sum */
    NF_ROLE_GIVEN = 11,       /* a given digit */
    NF_ROLE_ENTRY = 12,       /* a solved or a player's digit */
    NF_ROLE_CLASH = 13,       /* a digit in a cell that is pointed out */
    NF_ROLE_CANDIDATE = 14,   /* a pencil mark */
    NF_ROLE_ON = 15,          /* a disc behind a candidate of the pattern, or true in a chain */
    NF_ROLE_OFF = 16,         /* behind one that is false in a chain */
    NF_ROLE_PLACEMENT = 17,   /* behind a digit that the step places */
    NF_ROLE_ELIMINATION = 18, /* behind one that it removes */
    NF_ROLE_STRIKE = 19,      /* the stroke through that one */
    NF_ROLE_LINK = 20,        /* a chain's arrow, dashed if weak; or the outline of a step's clue */
    NF_ROLE_CAPTION = 21,     /* a title, a number, a note, or the rule under a title */
    NF_ROLE_CLUE = 22,        /* a line or a shape of a clue other than a cage */
    NF_ROLE_DOT = 23,         /* a black or white dot, or its text; keep its colour */
    NF_ROLE_FIN = 24,         /* a disc behind a fish's fin */
    NF_ROLE_GROUP = 25,       /* a band that joins the candidates of one node of a chain */
    NF_ROLE_COLOR_A = 26,     /* a disc, an outline or a tag of the colour or set called A */
    NF_ROLE_COLOR_B = 27,
    NF_ROLE_COLOR_C = 28,
    NF_ROLE_COLOR_D = 29, /* further sets take these four in turn */
} nf_role;

/* "paper", "given" and so on, which are also the classes in SVG; NULL past the last. */
NF_API const char *nf_role_name(nf_role role);

typedef struct nf_point {
    double x;
    double y;
} nf_point;

/* Straight lines through points, with flush ends and mitred corners; or, if it has a
 * radius, a circle about its one point. It is filled, then stroked. */
typedef struct nf_figure {
    nf_role role;
    const nf_point *points;
    size_t point_count;
    bool closed;
    double radius;
    int32_t fill;   /* or NF_NO_COLOR */
    int32_t stroke; /* or NF_NO_COLOR */
    double width;   /* of the stroke */
    double dash;    /* the length of each dash and each gap; 0 for none */
    bool rounded;   /* whether the ends and corners should be round instead */
} nf_figure;

/* One line of text. */
typedef struct nf_label {
    nf_role role;
    const char *text; /* valid UTF-8 without control characters */
    nf_point at;      /* on the baseline */
    double anchor;    /* how much of the text lies left of `at`: 0, 0.5 or 1 */
    double size;
    int32_t color;
    bool bold;
    bool serif;
    const char *font; /* a family that was asked for, or NULL */
    double room;      /* if not 0, text that your font makes wider than this should be condensed */
} nf_label;

/* What comes later covers what came earlier. */
typedef struct nf_canvas {
    void (*figure)(void *user, const nf_figure *figure);
    void (*label)(void *user, const nf_label *label);
    void *user;
} nf_canvas;

/* Draws the board in a square, with any outside clues. Small print below it names the rules that a
 * grid cannot show, such as anti-knight; leave a twelfth of the side for it. */
NF_API nf_status nf_draw(nf_context *context, const nf_view *view, nf_point corner, double side,
                         const nf_canvas *canvas);

/* ---- Booklets ------------------------------------------------------------------------------- */

/* Numbered puzzles laid out on pages, with their solutions at the back. */
typedef struct nf_booklet nf_booklet;

#define NF_MAX_BOOKLET_PUZZLES 10000

typedef enum nf_paper {
    NF_PAPER_A4 = 0,
    NF_PAPER_LETTER = 1,
    NF_PAPER_FIT = 2, /* each page is cut to fit what is on it, as for a picture */
} nf_paper;

/* "a4", "letter", "fit"; NULL past the last. */
NF_API const char *nf_paper_name(nf_paper paper);

/* An empty booklet: A4, one puzzle a page, no title. */
NF_API nf_booklet *nf_booklet_new(void);
NF_API void nf_booklet_free(nf_booklet *booklet);

/* `per_page` is 1, 2, 4 or 6. */
NF_API nf_status nf_booklet_set_layout(nf_context *context, nf_booklet *booklet, nf_paper paper,
                                       int per_page);

/* The heading of every page, in UTF-8. */
NF_API nf_status nf_booklet_set_title(nf_context *context, nf_booklet *booklet, const char *title,
                                      size_t length);

/* Sets one thing by its name, from UTF-8 as a person writes it. docs/printing.md explains them:
 * "book", "large-print" and "solutions" are "true" or "false"; "paper" is a name or a size, such
 * as "6x9" or "148x210mm"; "per-page" and "solutions-per-page" are a number or "auto"; and there
 * are "title", "subtitle", "author", "copyright", "footer", "font", "first-number", "lang",
 * "level-names", "words" (lines of "key = text") and "words.KEY". Nothing changes on an error.
 * After any of these, a booklet has pages only from nf_booklet_lay_out() until it next changes. */
NF_API nf_status nf_booklet_set_text(nf_context *context, nf_booklet *booklet, const char *name,
                                     const char *text, size_t length);

/* Adds a copy of a puzzle. `level`, a word or two to print above it, may be NULL. So may
 * `solution`, of `count` cells, and then the puzzle has no entry at the back. */
NF_API nf_status nf_booklet_add(nf_context *context, nf_booklet *booklet, const nf_puzzle *puzzle,
                                const char *level, const uint8_t *solution, size_t count);

/* Lays out the pages, or says what does not fit on them. It appends to `warnings`, which may be
 * NULL, a line for each thing that a reader or a printer would object to, such as two puzzles that
 * share a solution. */
NF_API nf_status nf_booklet_lay_out(nf_context *context, nf_booklet *booklet, nf_buffer *warnings);

NF_API size_t nf_booklet_page_count(const nf_booklet *booklet);

/* A page's width and height; zeros if there is no such page. Pages count from 0. */
NF_API nf_point nf_booklet_page_size(const nf_booklet *booklet, size_t page);

NF_API nf_status nf_booklet_draw(nf_context *context, const nf_booklet *booklet, size_t page,
                                 const nf_canvas *canvas);

/* Appends a page as an <svg> element. */
NF_API nf_status nf_booklet_svg(nf_context *context, const nf_booklet *booklet, size_t page,
                                nf_buffer *out);

#ifdef __cplusplus
}
#endif

#endif
