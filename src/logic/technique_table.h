/* The table of techniques. To add one, write its finder in a new file of finders/, and add a row.
 *
 * The order of the rows is the human ladder: the order in which people learn. No row changes a
 * classic rating, since Sudoku Explainer's ladder is a list of its own, in techniques.c. Other
 * puzzles are rated by every row whose needs allow it, from the lowest rating up.
 *
 *     TECHNIQUE(number, name, title, groups,
 *               finder, size, lowest, highest, needs, smallest)
 *
 *     number           Its enumerator in the public header. From 64 up, the row must be ONLY_HUMAN.
 *     name, title      For options and JSON, and for headings.
 *     groups           One or two names that stand for several techniques, or (NULL). The groups of
 *                      Sudoku Explainer's techniques take no others, as seeds depend on them.
 *     finder, size     The function that finds the steps, and the size of pattern that it is to
 *                      look for. Neighbouring rows with the same two share a single search.
 *     lowest, highest  The ratings of its steps, in tenths. A long chain may rate higher still.
 *     needs            What the puzzle must have; see enum need in techniques.h.
 *     smallest         The smallest grid in which it is ever needed. In a shorter house, the rest
 *                      of the cells make a simpler pattern.
 *
 * A METHOD row is a further way to find a technique, with its own place on the ladders. It has the
 * number and the last six columns. The puzzles that a seed yields depend on the last six columns of
 * every row that is on Sudoku Explainer's ladder.
 *
 * This file is included several times, with NAMES or METHOD defined to pick out some columns. */

#ifndef NAMES
#define NAMES(number, name, title, groups)
#endif
#ifndef METHOD
#define METHOD(number, finder, size, lowest, highest, needs, smallest)
#endif
#define TECHNIQUE(number, name, title, groups, ...)                                                \
    NAMES(number, name, title, groups) METHOD(number, __VA_ARGS__)

/* clang-format off */

/* Singles, and the last cell of a cage. */
TECHNIQUE(NF_TECHNIQUE_HIDDEN_SINGLE, "hidden-single", "Hidden single", ("singles"),
          nfi_find_last_cell, 0, 10, 10, ANY_PUZZLE, 4)
TECHNIQUE(NF_TECHNIQUE_CAGE_COMBINATION, "cage-combination", "Cage combination", ("cages"),
          nfi_find_cage_remainder, 0, 10, 10, CAGES, 4)
METHOD(NF_TECHNIQUE_HIDDEN_SINGLE, nfi_find_single_in_box, 0, 12, 12, ANY_PUZZLE, 4)
METHOD(NF_TECHNIQUE_HIDDEN_SINGLE, nfi_find_single_in_line, 0, 15, 15, ANY_PUZZLE, 4)
TECHNIQUE(NF_TECHNIQUE_NAKED_SINGLE, "naked-single", "Naked single", ("singles"),
          nfi_find_naked_single, 0, 23, 23, ANY_PUZZLE, 4)

/* One cage or clue at a time: first what is plain without pencil marks. */
METHOD(NF_TECHNIQUE_CAGE_COMBINATION, nfi_find_cage_combination, 1, 12, 12, CAGES, 4)
TECHNIQUE(NF_TECHNIQUE_CLUE_ELIMINATION, "clue-elimination", "Clue elimination", ("clues"),
          nfi_find_clue_elimination, 1, 12, 12, CLUES, 4)
TECHNIQUE(NF_TECHNIQUE_HOUSE_SUM, "house-sum", "House sum", ("cages"),
          nfi_find_house_sum, 0, 12, 12, ANY_CLUE, 4)
METHOD(NF_TECHNIQUE_CLUE_ELIMINATION, nfi_find_clue_elimination, 0, 23, 23, CLUES, 4)
METHOD(NF_TECHNIQUE_HOUSE_SUM, nfi_find_house_sum, 1, 20, 20, ANY_CLUE, 4)
METHOD(NF_TECHNIQUE_CAGE_COMBINATION, nfi_find_cage_combination, 0, 23, 23, CAGES, 4)
METHOD(NF_TECHNIQUE_CAGE_COMBINATION, nfi_find_needed_digit, 1, 24, 24, ANY_CLUE, 4)

/* Patterns that place a digit without pencil marks. Between boxes of 3 by 3, direct claiming always
 * comes with direct pointing. */
TECHNIQUE(NF_TECHNIQUE_DIRECT_POINTING, "direct-pointing", "Direct pointing",
          ("locked-candidates"), nfi_find_direct_pointing, 0, 17, 17, ANY_PUZZLE, 4)
TECHNIQUE(NF_TECHNIQUE_DIRECT_CLAIMING, "direct-claiming", "Direct claiming",
          ("locked-candidates"), nfi_find_direct_claiming, 0, 19, 19, NOT_CLASSIC, 4)
TECHNIQUE(NF_TECHNIQUE_DIRECT_HIDDEN_PAIR, "direct-hidden-pair", "Direct hidden pair", ("subsets"),
          nfi_find_direct_hidden_set, 2, 20, 20, ANY_PUZZLE, 4)

/* Locked candidates. */
TECHNIQUE(NF_TECHNIQUE_POINTING, "pointing", "Pointing", ("locked-candidates"),
          nfi_find_pointing, 0, 26, 26, ANY_PUZZLE, 4)
TECHNIQUE(NF_TECHNIQUE_CLAIMING, "claiming", "Claiming", ("locked-candidates"),
          nfi_find_claiming, 0, 28, 28, ANY_PUZZLE, 4)
METHOD(NF_TECHNIQUE_CAGE_COMBINATION, nfi_find_cage_arrangement, 0, 28, 28, CAGES, 4)
TECHNIQUE(NF_TECHNIQUE_CLUE_COMBINATION, "clue-combination", "Clue combination", ("clues"),
          nfi_find_clue_combination, 0, 28, 28, CLUES, 4)
METHOD(NF_TECHNIQUE_POINTING, nfi_find_blocker, 0, 29, 29, NOT_CLASSIC, 4)
METHOD(NF_TECHNIQUE_CAGE_COMBINATION, nfi_find_needed_digit, 0, 29, 29, ANY_CLUE, 4)
TECHNIQUE(NF_TECHNIQUE_CLUE_POINTING, "clue-pointing", "Clue pointing", ("clues"),
          nfi_find_clue_pointing, 0, 31, 31, ANY_CLUE, 4)

/* Pairs and triplets. */
TECHNIQUE(NF_TECHNIQUE_NAKED_PAIR, "naked-pair", "Naked pair", ("subsets"),
          nfi_find_naked_set, 2, 30, 30, ANY_PUZZLE, 4)
TECHNIQUE(NF_TECHNIQUE_HIDDEN_PAIR, "hidden-pair", "Hidden pair", ("subsets"),
          nfi_find_hidden_set, 2, 34, 34, ANY_PUZZLE, 5)
METHOD(NF_TECHNIQUE_HOUSE_SUM, nfi_find_house_sum, 2, 30, 30, ANY_CLUE, 4)
METHOD(NF_TECHNIQUE_CAGE_COMBINATION, nfi_find_cage_claiming, 0, 34, 34, CAGES, 4)
TECHNIQUE(NF_TECHNIQUE_LAW_OF_LEFTOVERS, "law-of-leftovers", "Law of leftovers", (NULL),
          nfi_find_leftovers, 0, 35, 35, LEFTOVERS, 4)
TECHNIQUE(NF_TECHNIQUE_NAKED_TRIPLET, "naked-triplet", "Naked triplet", ("subsets"),
          nfi_find_naked_set, 3, 36, 36, ANY_PUZZLE, 6)
TECHNIQUE(NF_TECHNIQUE_DIRECT_HIDDEN_TRIPLET, "direct-hidden-triplet", "Direct hidden triplet",
          ("subsets"), nfi_find_direct_hidden_set, 3, 25, 25, ANY_PUZZLE, 6)
TECHNIQUE(NF_TECHNIQUE_HIDDEN_TRIPLET, "hidden-triplet", "Hidden triplet", ("subsets"),
          nfi_find_hidden_set, 3, 40, 40, ANY_PUZZLE, 7)

/* Cages and clues against what is around them. */
TECHNIQUE(NF_TECHNIQUE_CLUE_CONFLICT, "clue-conflict", "Clue conflict", ("clues"),
          nfi_find_clue_conflict, 1, 37, 37, ANY_CLUE, 4)
METHOD(NF_TECHNIQUE_HOUSE_SUM, nfi_find_house_sum, 3, 40, 40, ANY_CLUE, 4)
METHOD(NF_TECHNIQUE_CLUE_COMBINATION, nfi_find_long_combination, 0, 46, 46, ANY_CLUE, 6)
METHOD(NF_TECHNIQUE_CLUE_POINTING, nfi_find_sum_pointing, 3, 47, 47, ANY_CLUE, 4)
METHOD(NF_TECHNIQUE_HOUSE_SUM, nfi_find_house_sum, 5, 50, 50, ANY_CLUE, 4)
METHOD(NF_TECHNIQUE_CLUE_CONFLICT, nfi_find_clue_conflict, 4, 52, 52, ANY_CLUE, 4)
TECHNIQUE(NF_TECHNIQUE_CLUE_PAIR, "clue-pair", "Clue pair", ("clues"),
          nfi_find_clue_pair, 6, 55, 55, ANY_CLUE, 4)

/* Small fish, wings, and other patterns of a few cells. A remote pair comes before the turbot fish,
 * as two of those do the work of a short one. Their sizes only tell the three kinds apart. */
TECHNIQUE(NF_TECHNIQUE_X_WING, "x-wing", "X-wing", ("fish"),
          nfi_find_fish, 2, 32, 32, ANY_PUZZLE, 4)
TECHNIQUE(NF_TECHNIQUE_REMOTE_PAIR, "remote-pair", "Remote pair", (NULL),
          nfi_find_remote_pair, 0, 39, 39, ANY_PUZZLE, 4)
TECHNIQUE(NF_TECHNIQUE_SKYSCRAPER, "skyscraper", "Skyscraper", ("single-digit"),
          nfi_find_turbot_fish, 1, 40, 40, ANY_PUZZLE, 4)
TECHNIQUE(NF_TECHNIQUE_TWO_STRING_KITE, "two-string-kite", "Two-string kite", ("single-digit"),
          nfi_find_turbot_fish, 2, 41, 41, ANY_PUZZLE, 4)
TECHNIQUE(NF_TECHNIQUE_XY_WING, "xy-wing", "XY-wing", ("wings"),
          nfi_find_wing, 2, 42, 42, ANY_PUZZLE, 4)
TECHNIQUE(NF_TECHNIQUE_SWORDFISH, "swordfish", "Swordfish", ("fish"),
          nfi_find_fish, 3, 38, 38, ANY_PUZZLE, 6)
METHOD(NF_TECHNIQUE_TURBOT_FISH, nfi_find_turbot_fish, 3, 42, 42, ANY_PUZZLE, 4)
TECHNIQUE(NF_TECHNIQUE_W_WING, "w-wing", "W-wing", (NULL),
          nfi_find_w_wing, 0, 44, 44, ANY_PUZZLE, 4)
TECHNIQUE(NF_TECHNIQUE_XYZ_WING, "xyz-wing", "XYZ-wing", ("wings"),
          nfi_find_wing, 3, 44, 44, ANY_PUZZLE, 4)
TECHNIQUE(NF_TECHNIQUE_EMPTY_RECTANGLE, "empty-rectangle", "Empty rectangle", ("single-digit"),
          nfi_find_empty_rectangle, 0, 43, 43, ANY_PUZZLE, 6)
TECHNIQUE(NF_TECHNIQUE_FINNED_X_WING, "finned-x-wing", "Finned X-wing", ("finned-fish"),
          nfi_find_finned_fish, 2, 44, 44, ANY_PUZZLE, 6)

/* The largest sets and fish. */
TECHNIQUE(NF_TECHNIQUE_NAKED_QUAD, "naked-quad", "Naked quad", ("subsets"),
          nfi_find_naked_set, 4, 50, 50, ANY_PUZZLE, 8)
TECHNIQUE(NF_TECHNIQUE_HIDDEN_QUAD, "hidden-quad", "Hidden quad", ("subsets"),
          nfi_find_hidden_set, 4, 54, 54, ANY_PUZZLE, 9)
TECHNIQUE(NF_TECHNIQUE_JELLYFISH, "jellyfish", "Jellyfish", ("fish"),
          nfi_find_fish, 4, 52, 52, ANY_PUZZLE, 8)

/* Patterns that rely on there being one solution. */
TECHNIQUE(NF_TECHNIQUE_UNIQUE_RECTANGLE, "unique-rectangle", "Unique rectangle", ("uniqueness"),
          nfi_find_unique_loop, 0, 45, 48, ONE_SOLUTION, 6)
TECHNIQUE(NF_TECHNIQUE_UNIQUE_LOOP, "unique-loop", "Unique loop", ("uniqueness"),
          nfi_find_unique_loop, 0, 46, 53, ONE_SOLUTION, 6)
TECHNIQUE(NF_TECHNIQUE_BUG, "bug", "Bivalue universal grave", ("uniqueness"),
          nfi_find_bug, 0, 56, 62, ONE_SOLUTION, 6)
TECHNIQUE(NF_TECHNIQUE_HIDDEN_RECTANGLE, "hidden-rectangle", "Hidden rectangle", (NULL),
          nfi_find_hidden_rectangle, 0, 48, 48, ONE_SOLUTION, 6)
TECHNIQUE(NF_TECHNIQUE_AVOIDABLE_RECTANGLE, "avoidable-rectangle", "Avoidable rectangle", (NULL),
          nfi_find_avoidable_rectangle, 0, 47, 50, ONE_SOLUTION | ONLY_HUMAN, 6)

/* Large patterns. */
TECHNIQUE(NF_TECHNIQUE_COLORING, "coloring", "Coloring", ("single-digit"),
          nfi_find_coloring, 1, 49, 49, ANY_PUZZLE, 6)
TECHNIQUE(NF_TECHNIQUE_FINNED_SWORDFISH, "finned-swordfish", "Finned swordfish", ("finned-fish"),
          nfi_find_finned_fish, 3, 51, 51, ANY_PUZZLE, 6)
METHOD(NF_TECHNIQUE_COLORING, nfi_find_coloring, 2, 55, 55, ANY_PUZZLE, 6)
TECHNIQUE(NF_TECHNIQUE_FINNED_JELLYFISH, "finned-jellyfish", "Finned jellyfish", ("finned-fish"),
          nfi_find_finned_fish, 4, 58, 58, ONLY_HUMAN, 8)

/* Long house sums, and house sums against what is around them. */
METHOD(NF_TECHNIQUE_CLUE_POINTING, nfi_find_sum_pointing, 5, 58, 58, ANY_CLUE, 4)
METHOD(NF_TECHNIQUE_HOUSE_SUM, nfi_find_house_sum, 8, 60, 60, ANY_CLUE, 4)
METHOD(NF_TECHNIQUE_CLUE_CONFLICT, nfi_find_sum_conflict, 4, 61, 61, ANY_CLUE, 4)
METHOD(NF_TECHNIQUE_CLUE_PAIR, nfi_find_sum_pair, 7, 65, 65, ANY_CLUE, 4)

/* Small almost locked sets. Here and below, the size is the most cells that a set may have. */
TECHNIQUE(NF_TECHNIQUE_WXYZ_WING, "wxyz-wing", "WXYZ-wing", ("als"),
          nfi_find_wxyz_wing, 0, 55, 55, ANY_PUZZLE, 4)
TECHNIQUE(NF_TECHNIQUE_SUE_DE_COQ, "sue-de-coq", "Sue de Coq", ("als"),
          nfi_find_sue_de_coq, 0, 60, 60, ANY_PUZZLE, 6)
TECHNIQUE(NF_TECHNIQUE_ALS_XZ, "als-xz", "ALS-XZ", ("als"),
          nfi_find_als_xz, 3, 62, 75, ANY_PUZZLE, 6)

/* Alternating inference chains. The size of a short forcing chain is how many statements it has. */
METHOD(NF_TECHNIQUE_X_CHAIN, nfi_find_x_chain, 0, 65, 70, ANY_PUZZLE, 4)
TECHNIQUE(NF_TECHNIQUE_XY_CHAIN, "xy-chain", "XY-chain", ("alternating"),
          nfi_find_xy_chain, 0, 70, 76, ANY_PUZZLE, 4)
TECHNIQUE(NF_TECHNIQUE_AIC, "aic", "Alternating inference chain", ("alternating"),
          nfi_find_aic, 0, 70, 76, ANY_PUZZLE, 4)
METHOD(NF_TECHNIQUE_FORCING_CHAIN, nfi_find_short_forcing, 5, 71, 73, NOT_CLASSIC, 4)
TECHNIQUE(NF_TECHNIQUE_GROUPED_AIC, "grouped-aic", "Grouped chain", ("alternating"),
          nfi_find_grouped_aic, 0, 73, 84, ANY_PUZZLE, 6)

/* Two large clues together are harder to follow than a short chain. */
METHOD(NF_TECHNIQUE_CLUE_PAIR, nfi_find_clue_pair, 10, 76, 76, ANY_CLUE, 4)

/* Larger almost locked sets, and more of them. */
METHOD(NF_TECHNIQUE_ALS_XZ, nfi_find_als_xz, 8, 73, 78, RATED_TO_9, 6)
TECHNIQUE(NF_TECHNIQUE_ALS_XY_WING, "als-xy-wing", "ALS-XY-wing", ("als"),
          nfi_find_als_xy_wing, 8, 75, 80, ONLY_HUMAN, 6)
TECHNIQUE(NF_TECHNIQUE_DEATH_BLOSSOM, "death-blossom", "Death blossom", ("als"),
          nfi_find_death_blossom, 8, 77, 83, ONLY_HUMAN, 6)
TECHNIQUE(NF_TECHNIQUE_ALS_CHAIN, "als-chain", "ALS chain", ("als"),
          nfi_find_als_chain, 8, 77, 84, ONLY_HUMAN, 6)
METHOD(NF_TECHNIQUE_GROUPED_AIC, nfi_find_grouped_aic, 8, 78, 84, RATED_TO_9, 6)

/* Sudoku Explainer's exclusions. Almost locked sets leave them next to nothing to do. */
TECHNIQUE(NF_TECHNIQUE_ALIGNED_PAIR, "aligned-pair", "Aligned pair exclusion", ("aligned"),
          nfi_find_aligned_pair, 0, 62, 62, CLASSIC | NOT_HUMAN, 9)
TECHNIQUE(NF_TECHNIQUE_ALIGNED_TRIPLET, "aligned-triplet", "Aligned triplet exclusion", ("aligned"),
          nfi_find_aligned_triplet, 0, 75, 75, CLASSIC | NOT_HUMAN, 9)

/* Sudoku Explainer's chains that are a single path. Alternating inference chains do all they do. */
TECHNIQUE(NF_TECHNIQUE_X_CYCLE, "x-cycle", "X-cycle", ("chains"),
          nfi_find_simple_chains, 0, 65, 69, CLASSIC | NOT_HUMAN, 9)
TECHNIQUE(NF_TECHNIQUE_Y_CYCLE, "y-cycle", "Y-cycle", ("chains"),
          nfi_find_simple_chains, 0, 65, 72, CLASSIC | NOT_HUMAN, 9)
TECHNIQUE(NF_TECHNIQUE_TURBOT_FISH, "turbot-fish", "Turbot fish", ("chains", "single-digit"),
          nfi_find_simple_chains, 0, 66, 66, CLASSIC | NOT_HUMAN, 9)
TECHNIQUE(NF_TECHNIQUE_X_CHAIN, "x-chain", "X-chain", ("chains"),
          nfi_find_simple_chains, 0, 66, 70, CLASSIC | NOT_HUMAN, 9)
TECHNIQUE(NF_TECHNIQUE_XY_CYCLE, "xy-cycle", "XY-cycle", ("chains"),
          nfi_find_simple_chains, 0, 70, 77, CLASSIC | NOT_HUMAN, 9)
TECHNIQUE(NF_TECHNIQUE_FORCING_CHAIN, "forcing-chain", "Forcing chain", ("chains"),
          nfi_find_simple_chains, 0, 70, 78, CLASSIC | NOT_HUMAN, 9)

/* Chains that branch. */
TECHNIQUE(NF_TECHNIQUE_NISHIO, "nishio", "Nishio", ("chains"),
          nfi_find_nishio, 0, 75, 82, CLASSIC, 9)
TECHNIQUE(NF_TECHNIQUE_CELL_CHAINS, "cell-chains", "Cell forcing chains", ("chains"),
          nfi_find_multiple_chains, 0, 80, 89, CLASSIC, 9)
TECHNIQUE(NF_TECHNIQUE_REGION_CHAINS, "region-chains", "Region forcing chains", ("chains"),
          nfi_find_multiple_chains, 0, 80, 89, CLASSIC, 9)
TECHNIQUE(NF_TECHNIQUE_DYNAMIC_CONTRADICTION, "dynamic-contradiction",
          "Dynamic contradiction chains",
          ("chains", "dynamic"), nfi_find_dynamic_chains, 0, 85, 130, CLASSIC, 9)
TECHNIQUE(NF_TECHNIQUE_DYNAMIC_DOUBLE, "dynamic-double", "Dynamic double chains",
          ("chains", "dynamic"), nfi_find_dynamic_chains, 0, 85, 130, CLASSIC, 9)
TECHNIQUE(NF_TECHNIQUE_DYNAMIC_CELL, "dynamic-cell", "Dynamic cell chains",
          ("chains", "dynamic"), nfi_find_dynamic_chains, 0, 85, 130, CLASSIC, 9)
TECHNIQUE(NF_TECHNIQUE_DYNAMIC_REGION, "dynamic-region", "Dynamic region chains",
          ("chains", "dynamic"), nfi_find_dynamic_chains, 0, 85, 130, CLASSIC, 9)

/* Forcing chains under any other rules; those of size 1 nest. */
METHOD(NF_TECHNIQUE_DYNAMIC_CONTRADICTION, nfi_find_forcing, 0, 84, 96, NOT_CLASSIC, 4)
METHOD(NF_TECHNIQUE_DYNAMIC_CONTRADICTION, nfi_find_forcing, 1, 95, 107,
       NOT_CLASSIC | ONE_SOLUTION | NOTHING_EASIER | RATED_TO_16, 6)

/* Dynamic chains of all four kinds that use other techniques on the way; the size is the nesting.
 * From 2 on they are still sound with several solutions, but may then search for days in vain. */
METHOD(NF_TECHNIQUE_DYNAMIC_CELL, nfi_find_dynamic_chains, 1, 90, 130, CLASSIC | NOTHING_EASIER, 9)
METHOD(NF_TECHNIQUE_DYNAMIC_CELL, nfi_find_dynamic_chains, 2, 95, 130,
       CLASSIC | ONE_SOLUTION | NOTHING_EASIER, 9)
METHOD(NF_TECHNIQUE_DYNAMIC_CELL, nfi_find_dynamic_chains, 3, 100, 130,
       CLASSIC | ONE_SOLUTION | NOTHING_EASIER, 9)
METHOD(NF_TECHNIQUE_DYNAMIC_CELL, nfi_find_dynamic_chains, 4, 105, 130,
       CLASSIC | ONE_SOLUTION | NOTHING_EASIER, 9)
METHOD(NF_TECHNIQUE_DYNAMIC_CELL, nfi_find_dynamic_chains, 5, 110, 130,
       CLASSIC | ONE_SOLUTION | NOTHING_EASIER, 9)

/* clang-format on */

#undef TECHNIQUE
#undef METHOD
#undef NAMES
