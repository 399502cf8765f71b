// LeetCode 37, always filling the blank that has the fewest candidates.
#include <stdbool.h>

// In a set of digits, bit 0 stands for the digit 1, and bit 8 for 9.
struct search {
    int rows[9], cols[9], boxes[9]; // the digits that each lacks
};

static int candidates(const struct search *s, int row, int col) {
    return s->rows[row] & s->cols[col] & s->boxes[row / 3 * 3 + col / 3];
}

// Takes a digit out of a cell's three sets, or puts it back.
static void toggle(struct search *s, int row, int col, int bit) {
    s->rows[row] ^= bit;
    s->cols[col] ^= bit;
    s->boxes[row / 3 * 3 + col / 3] ^= bit;
}

// The first blank of those with the fewest candidates, or -1 if the board is full.
static int best_blank(char **board, const struct search *s) {
    int best = -1, fewest = 10;
    for (int cell = 0; cell < 81; cell++) {
        if (board[cell / 9][cell % 9] != '.')
            continue;
        int count = __builtin_popcount((unsigned)candidates(s, cell / 9, cell % 9));
        if (count < fewest) {
            fewest = count;
            best = cell;
        }
    }
    return best;
}

// Fills every blank and returns true, or changes nothing and returns false.
static bool solve(char **board, struct search *s) {
    int cell = best_blank(board, s);
    if (cell < 0)
        return true; // no blank is left
    int row = cell / 9, col = cell % 9;
    int choices = candidates(s, row, col);
    for (char digit = '1'; digit <= '9'; digit++) {
        int bit = 1 << (digit - '1');
        if (!(choices & bit))
            continue;            // prune
        board[row][col] = digit; // choose
        toggle(s, row, col, bit);
        if (solve(board, s)) // recurse
            return true;
        board[row][col] = '.'; // undo
        toggle(s, row, col, bit);
    }
    return false;
}

void solveSudoku(char **board, int boardSize, int *boardColSize) {
    struct search s = {0};
    for (int i = 0; i < 9; i++)
        s.rows[i] = s.cols[i] = s.boxes[i] = (1 << 9) - 1;
    for (int row = 0; row < 9; row++) {
        for (int col = 0; col < 9; col++) {
            if (board[row][col] == '.')
                continue;
            int bit = 1 << (board[row][col] - '1');
            if (!(candidates(&s, row, col) & bit))
                return; // the givens clash
            toggle(&s, row, col, bit);
        }
    }
    solve(board, &s);
}
