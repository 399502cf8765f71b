/* Tells whether a value lists cells, in any of the ways that programs write them. The cells are not
 * read, since nothing says what they are for, or whether they count from 0 or from 1. */
#include "text/formats/unread_rules.h"

static const char *const ROWS[] = {"r", "row", "y", "i", NULL};
static const char *const COLUMNS[] = {"c", "col", "column", "x", "j", NULL};

/* ---- Cells by name --------------------------------------------------------------------------- */

/* Takes a word from `names` and the number after it, as in r1 or "row": 1. */
static bool take_coordinate(struct span *text, const char *const *names) {
    int number;
    if (word_index(take_while(text, is_letter), names) < 0)
        return false;
    take_any(text, " \"'\\:=");
    if (!take_number(text, &number))
        return false;
    take_any(text, " \"'\\,-_");
    return number <= NF_MAX_SIZE + 1; /* a clue may stand just outside the grid */
}

/* Whether the text starts with a row and a column. The letters of a hash or a link may spell one by
 * chance, but then the word goes on. */
static bool starts_with_cell(struct span text) {
    struct span rest = text;
    if (!take_coordinate(&rest, ROWS) || !take_coordinate(&rest, COLUMNS)) {
        rest = text;
        if (!take_coordinate(&rest, COLUMNS) || !take_coordinate(&rest, ROWS))
            return false;
    }
    return !is_digit(rest.at[-1]) || !is_letter(first_of(rest)) || take_coordinate(&rest, ROWS);
}

/* Whether a word is a letter and a number, such as B7, that are both on the board. */
static bool is_chess_square(struct span word, int size) {
    int number;
    return is_letter(*word.at) && to_lower(*word.at) - 'a' <= size && /* some leave out I */
           is_number((struct span){word.at + 1, word.end}, &number) && number && number <= size;
}

static bool names_cells(struct span text, int size) {
    int squares = 0;
    while (!is_empty(text)) {
        if (!is_alphanumeric(*text.at)) {
            text.at++;
            continue;
        }
        if (is_one_of(to_lower(*text.at), "rcxyij") && starts_with_cell(text))
            return true;
        struct span word = take_while(&text, is_alphanumeric);
        squares = is_chess_square(word, size) ? squares + 1 : 0;
        if (squares == 2)
            return true;
    }
    return false;
}

bool nfi_is_cell_object(const struct json_node *object) {
    bool has_row = false, has_column = false;
    FOR_EACH_MEMBER (member, object) {
        has_row |= word_index(member->key, ROWS) >= 0;
        has_column |= word_index(member->key, COLUMNS) >= 0;
    }
    return has_row && has_column;
}

/* ---- Cells by number ------------------------------------------------------------------------- */

/* The innermost lists of whole numbers in some text. */
struct number_lists {
    int lists, pairs, numbers, longest, highest;
    bool nested;
};

/* Takes what follows an opening bracket, and counts it if it is such a list. */
static void take_number_list(struct span *text, struct number_lists *found) {
    const char *start = text->at;
    int count = 0, highest = found->highest;
    for (int number; take_any(text, " \t\r\n,\"'"), take_number(text, &number); count++) {
        take_word(text, ".0");
        highest = number > highest ? number : highest;
    }
    found->nested |= !count && is_one_of(first_of(*text), "[({");
    if (!is_one_of(first_of(*text), "])"))
        return;
    /* In ["1,2", "1,3"] each string is a pair, so there are as many numbers as quotes. */
    found->nested |= count && count_char((struct span){start, text->at}, '"') == (size_t)count;
    found->lists++;
    found->pairs += count == 2;
    found->numbers += count;
    found->longest = count > found->longest ? count : found->longest;
    found->highest = highest;
}

/* Pairs are rows and columns, and longer lists are indexes. A further board, a mask or a list of
 * candidates is neither: it has small numbers, and the same amount of them for every cell. */
static bool numbers_cells(struct span text, const nf_puzzle *puzzle, bool expected) {
    struct number_lists found = {0};
    int size = puzzle->size, cells = puzzle->cell_count;
    while (take_until(&text, "[("), !is_empty(text)) {
        text.at++;
        take_number_list(&text, &found);
    }
    if (!found.numbers || (found.highest > cells && found.highest > 11 * size)) /* r9c9 as 99 */
        return false;
    if (found.pairs == found.lists)
        return expected || found.nested || found.lists > 1;
    if (found.highest <= size && (found.lists == cells || found.numbers % cells == 0))
        return false;
    return expected || (found.nested && found.longest > 1);
}

bool nfi_lists_cells(const nf_puzzle *puzzle, struct span text, bool expected) {
    return names_cells(text, puzzle->size) || numbers_cells(text, puzzle, expected);
}
