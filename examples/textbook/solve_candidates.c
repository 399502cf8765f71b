// LeetCode 37 with sets: keep the digits that each row, column and box lacks, and never scan.
#include <stdbool.h>

// In a set of digits, bit 0 stands for the digit 1, and bit 8 for 9.
struct search {
    int rows[9], cols[9], boxes[9]; // the digits that each lacks
    int blanks[81], count;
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

// Fills the blanks from number `k` on and returns true, or changes nothing and returns false.
static bool solve(char **board, struct search *s, int k) {
    if (k == s->count)
        return true; // no blank is left
    int row = s->blanks[k] / 9, col = s->blanks[k] % 9;
    int choices = candidates(s, row, col);
    for (char digit = '1'; digit <= '9'; digit++) {
        int bit = 1 << (digit - '1');
        if (!(choices & bit))
            continue;            // prune
        board[row][col] = digit; // choose
        toggle(s, row, col, bit);
        if (solve(board, s, k + 1)) // recurse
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
    for (int box = 0; box < 9; box++) {
        for (int i = 0; i < 9; i++) {
            int row = box / 3 * 3 + i / 3, col = box % 3 * 3 + i % 3;
            if (board[row][col] == '.') {
                s.blanks[s.count++] = row * 9 + col;
                continue;
            }
            int bit = 1 << (board[row][col] - '1');
            if (!(candidates(&s, row, col) & bit))
                return; // the givens clash
            toggle(&s, row, col, bit);
        }
    }
    solve(board, &s, 0);
}
