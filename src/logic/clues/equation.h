/* Sums over cells: what a cage or an arrow asks, or what the total of some houses leaves over. */
#ifndef NINEFOLD_LOGIC_CLUES_EQUATION_H
#define NINEFOLD_LOGIC_CLUES_EQUATION_H

#include "logic/board.h"

enum { MAX_TERMS = 32 };

/* The values of the cells, each times its weight, add up to the total. */
struct equation {
    int total;
    int count;
    uint16_t cells[MAX_TERMS];
    int16_t weights[MAX_TERMS];
};

struct finder;
struct phrase_list;

/* How many equations a constraint amounts to: one for a cage or an arrow, one for each two pieces
 * that have equal sums, and none if it is not about sums. */
int nfi_count_equations(const struct constraint *constraint);

/* Reads one of those. Returns false if it has too many cells. */
bool nfi_read_equation(const struct constraint *constraint, int number, struct equation *equation);

/* Takes the filled cells out of the equation, and their values out of its total. */
void nfi_drop_filled(const struct board *board, struct equation *equation);

/* Removes the values that are too low or too high from `masks`, which has an entry for each cell of
 * the grid. Returns false if the total is out of reach. */
bool nfi_bound_equation(const struct equation *equation, uint32_t *masks);

/* The next three take an equation of empty cells. If it has one, this places its value. */
bool nfi_place_remainder(struct finder *finder, const struct equation *equation);

/* Eliminates from a few cells the values that the least or the most of the others rule out, and
 * returns whether there were any. */
bool nfi_eliminate_by_bounds(struct finder *finder, const struct equation *equation);

/* Says what either of those two did, and why. */
void nfi_say_sum_result(struct finder *finder, const struct equation *equation);

/* Adds a number to a list of terms such as "90 - 57 + 8". */
void nfi_add_number(const struct finder *finder, struct phrase_list *terms, int number);

/* Adds to a list of terms the cells whose weights have the same sign as `side`, or all of them if
 * that is 0. A filled cell is written as its value. */
void nfi_add_terms(const struct finder *finder, struct phrase_list *terms,
                   const struct equation *equation, int side);

/* Adds a phrase such as "r1c2 + r1c3 = r1c1 + 4" to a list, and returns the list. */
struct phrase_list *nfi_write_equation(const struct finder *finder, struct phrase_list *list,
                                       const struct equation *equation);

#endif
