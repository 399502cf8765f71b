/* The descriptor of a variant rule. A new rule is a descriptor in this folder and one row in
 * rules.c: readers, writers, the search, drawing and the front ends all learn of it from here. */
#ifndef NINEFOLD_PUZZLE_RULES_RULE_H
#define NINEFOLD_PUZZLE_RULES_RULE_H

#include "puzzle/constraint_graph.h"
#include "puzzle/geometry.h"
#include "puzzle/rules/style.h"
#include "puzzle/sentence.h"

/* An automaton's states run from 0 to MAX_STATES - 1. */
enum { DEAD_END = -1, MAX_STATES = 680 };

/* How a hint puts a constraint into words (see logic/clues/clue_words.c). By default it quotes the
 * rule. The others put the constraint's own numbers into the sentence. */
enum clue_wording {
    AS_ITS_RULE,
    AS_DIFFERENCE, /* two values differ by the constraint's value */
    AS_RATIO,      /* one is that many times the other */
    AS_GAP,        /* neighbours on a line differ by at least that much */
    AS_RISE,       /* values rise along a line */
    AS_RUN,        /* the values are consecutive */
    AS_SANDWICH,
    AS_LIST, /* the cells hold the listed values */
};

/* The meaning of a constraint that is more than "these cells differ". */
struct constraint_kind {
    /* Whether the values in `grid`, where 0 is a blank, break the constraint already. The answer
     * must be exact once its cells are filled. An implied constraint has no such function. */
    bool (*broken)(const struct constraint *constraint, const uint8_t *grid);

    /* Sets the fault's kind, house and value, and writes the words that go before its cells. If
     * this is NULL, the fault quotes the rule. */
    void (*describe)(const struct constraint *constraint, const uint8_t *grid, nf_fault *fault,
                     const struct writer *writer, nf_buffer *words);

    /* Fills in `prepared` before a search. May be NULL. */
    void (*prepare)(struct constraint *constraint);

    /* `masks` holds the candidates of each of its cells, in order, and none is empty. This removes
     * candidates that cannot meet the constraint. If it cannot be met at all, this returns false or
     * leaves a mask empty; that must be exact once every mask is down to one value. It may add to
     * *needed the values that some cell must hold; if the cells are in groups, that is an array
     * with an entry for each. */
    bool (*narrow)(const struct constraint *constraint, uint32_t *masks, uint32_t *needed);

    /* The constraint as an automaton that reads its cells in order, from state 0: the state after
     * `value` at `position`, or DEAD_END. The general search makes its clauses from it. May be
     * NULL, and then clause learning helps less. */
    int (*step)(const struct constraint *constraint, int state, int position, int value);

    /* If the constraint only relates each cell to the next, the same both ways: the values that may
     * stand next to `value`. Otherwise NULL. See constraints/pairs.h. */
    uint32_t (*partners)(const struct constraint *constraint, int value);

    enum clue_wording wording;

    /* Adds the peers that follow from it, with nfi_add_peers(), to speed a search. May be NULL. */
    void (*add_peers)(struct constraint_graph *graph, const struct constraint *constraint);

    /* Whether it only adds up the cells of each piece, or of each side, so that a search may sort
     * them into groups. */
    bool is_sum;
};

/* Memory for the lists of one constraint. */
struct constraint_room {
    uint16_t cells[NF_MAX_CELLS];
    uint16_t piece_ends[NF_MAX_CELLS];
};

/* SudokuPad draws only the older keys of f-puzzles, so a newer clue is written with a drawing of
 * itself, its twin. Such drawings have no textures, and are told apart by colour. */
struct fpuzzles_twin {
    const char *tag;  /* what editors put in "fromConstraint"; NULL if the kind needs no twin */
    const char *look; /* for the rules text: "pink line" */
    int32_t color;
    enum marker marker; /* in the margin or on a line's ends; a disc is on its first cell alone */
};

/* What the generator needs to know of a kind of clue, beyond its geometry. */
struct clue_making {
    /* The cells of a line, region or diagonal that looks well on a 9x9. Without them, no clue of
     * such a geometry is made. */
    int shortest, longest;
    /* Each clue is the most telling of so many random ones. Sums need many, since most sums tell
     * little. 0 means a few. */
    int choices;
    int modulus;             /* if not 0, values with the same remainder are alike to a clue */
    bool reversible;         /* a clue holds still when 1 becomes the highest value, and so on */
    bool either_end;         /* an outside clue says the same from the other end of its cells */
    bool affects_neighbours; /* a mark is about its cell's sides too, which no other may use */
};

/* Any function may be NULL where the rule has nothing to do. */
struct rule {
    const char *name;         /* "anti-king", "killer", "thermometer" */
    const char *title;        /* for a reader, if that is not the name: "white dot" */
    uint32_t bit;             /* of its own in nf_rule, or NF_RULE_CLUES for a new kind of clue */
    const char *fpuzzles_key; /* in f-puzzles JSON; NULL if one key does not state the rule */
    const char *negated_key;  /* its name in f-puzzles' list "negative", if it is written there */
    struct fpuzzles_twin twin;
    bool uses_boxes; /* its meaning depends on the shape of the boxes, even in a jigsaw */

    /* ---- A rule of the whole grid ---- */

    const char *sentence; /* what it asks: "cells that touch at a corner differ" */
    bool invisible;       /* nothing on the board shows it, so its sentence is printed below */

    /* Refuses a grid that the rule cannot apply to. */
    nf_status (*fits)(nf_context *context, const nf_puzzle *puzzle);

    /* Adds the houses that hold every value. */
    void (*add_full_houses)(struct constraint_graph *graph);

    /* ---- A rule that comes as clues ---- */

    nf_clue_kind clue;       /* all zeros for a rule of the whole grid */
    const char *rule_on_9x9; /* its rule with the numbers of that size, if that is plainer */
    struct clue_style style;
    struct clue_making making;
    const struct constraint_kind *constraint; /* what each clue demands of its cells */

    /* The value of a clue that states none. It goes with `clue.has_default`. */
    int (*default_value)(int size);

    /* These refuse a clue that makes no sense. The first looks at its value and its count, before
     * anything else is checked. The second runs once its cells fit the geometry. */
    nf_status (*check_numbers)(nf_context *context, int size, const struct new_clue *clue);
    nf_status (*check_cells)(nf_context *context, int size, const struct new_clue *clue);

    /* Changes a clue's constraint, which starts with the clue's own value and cells, into the form
     * that its kind takes. The cells are in `room`. A count of 0 means that it asks nothing. */
    void (*arrange)(const nf_puzzle *shape, struct constraint *constraint,
                    struct constraint_room *room);

    /* Reads a clue's value off a solved grid, given the values of some cells of the right geometry.
     * Returns how many of the first cells the clue can take. See nfi_clue_from_solution(). */
    int (*from_solution)(const uint8_t *values, int count, int size, int *value);

    /* ---- Either ---- */

    /* Adds any other houses and constraints. Without it, each clue becomes one `constraint`. */
    void (*add_constraints)(struct constraint_graph *graph);

    /* Adds houses and constraints that follow from the rest, to speed a search. */
    void (*add_implied)(struct constraint_graph *graph);
};

/* ---- The list of rules ---------------------------------------------------------------------- */

enum { MAX_RULES = 64 };

/* It ends in NULL. */
extern const struct rule *const nfi_rules[];

/* Cages have public functions and a generator of their own, which need their rule by name. */
extern const struct rule nfi_killer;

/* The negative rules depend on where these marks are. */
extern const struct rule nfi_white_dot, nfi_black_dot, nfi_xv;

int nfi_rule_index(const struct rule *rule);

/* The rule that lent a kind of clue, or NULL if none did. */
const struct rule *nfi_rule_of_kind(const nf_clue_kind *kind);

bool nfi_has_rule(const nf_puzzle *puzzle, const struct rule *rule);

/* Runs its block with `*entry` as each rule that the puzzle has. */
#define FOR_EACH_RULE_OF(puzzle, entry)                                                            \
    for (const struct rule *const *(entry) = nfi_rules; *(entry); (entry)++)                       \
        if (nfi_has_rule(puzzle, *(entry)))

static inline const char *title_of(const struct rule *rule) {
    return rule->title ? rule->title : rule->name;
}

/* A rule as a reader sees it: "Anti-king: cells that touch at a corner differ." */
struct rule_statement {
    char text[200];
};

/* `size` is that of the grid, or 0 for words that suit any. */
struct rule_statement nfi_state_rule(const struct rule *rule, int size, nf_language language);

/* The clues of one rule lie together in a puzzle's list. */
struct clue_range {
    const struct clue *first;
    int count;
};

struct clue_range nfi_clues_of(const nf_puzzle *puzzle, const struct rule *rule);

/* ---- One clue ------------------------------------------------------------------------------- */

/* What a clue demands, for a rule that has a `constraint`. Its lists are kept in `room`. */
struct constraint nfi_constraint_of(const nf_puzzle *shape, const struct rule *rule, int value,
                                    const uint16_t *cells, int count, struct constraint_room *room);

/* The value that a clue has if it states none; 0 for a kind that has no default. */
int nfi_default_value(const struct rule *rule, int size);

/* A clue's value as it is written: "15", "X", or "1123" for a list. */
struct value_text {
    char text[sizeof "-2147483648"];
};

struct value_text nfi_value_text(const nf_clue_kind *kind, int value);

/* Finds the longest start of `cells`, which are on the board, that makes a clue that is true of a
 * solved grid. Returns its length and sets its value, or returns 0 if none will do. */
int nfi_clue_from_solution(const nf_puzzle *shape, const struct rule *rule, const uint16_t *cells,
                           int count, const uint8_t *grid, int *value);

/* These refuse a value that is out of range, and a clue with too many different cells. `what` says
 * what the value is, as in "sum". */
nf_status nfi_check_value(nf_context *context, const struct new_clue *clue, const char *what,
                          int least, int most);
nf_status nfi_check_length(nf_context *context, const struct new_clue *clue, int most);

/* ---- What a rule can add to a graph --------------------------------------------------------- */

/* Add the houses of one kind together, so that they are numbered in turn. This copies the cells,
 * and lends the house until the next is added. It returns NULL if memory ran out. */
struct house *nfi_add_house(struct constraint_graph *graph, nf_house_kind kind,
                            const uint16_t *cells, int count);

/* Adds a house whose number does not follow from the last one's. */
void nfi_add_numbered_house(struct constraint_graph *graph, nf_house name, const uint16_t *cells,
                            int count);

/* Adds a full house that is a rectangle. */
void nfi_add_block(struct constraint_graph *graph, nf_house_kind kind, int top, int left,
                   int columns);

/* Adds a house for every two cells that lie so far apart; `down` is positive. */
void nfi_add_pairs(struct constraint_graph *graph, nf_house_kind kind, int down, int across);

/* Records that two cells must differ, though they may share no house. */
void nfi_add_peers(struct constraint_graph *graph, int cell, int other);

/* The same for every two of a constraint's cells. */
void nfi_add_all_peers(struct constraint_graph *graph, const struct constraint *constraint);

/* Copies the constraint and its cells, and sets its `size`. One that a rule states must name that
 * `rule`. Otherwise it passes for implied, and the search may take its values as interchangeable.
 */
void nfi_add_constraint(struct constraint_graph *graph, struct constraint constraint);

#endif
