// LeetCode 37 by plain backtracking: try each digit in the first blank, and solve the rest.
#include <stdbool.h>

// Whether another cell of the same row, column or box holds this digit.
static bool clashes(char **board, int row, int col, char digit) {
    for (int i = 0; i < 9; i++) {
        int r = row / 3 * 3 + i / 3, c = col / 3 * 3 + i % 3; // cell i of the box
        if ((i != col && board[row][i] == digit) || (i != row && board[i][col] == digit) ||
            ((r != row || c != col) && board[r][c] == digit))
            return true;
    }
    return false;
}

// Fills every blank from `cell` on and returns true, or changes nothing and returns false.
static bool solve(char **board, int cell) {
    if (cell == 81)
        return true; // no blank is left
    int row = cell / 9, col = cell % 9;
    if (board[row][col] != '.')
        return solve(board, cell + 1);
    for (char digit = '1'; digit <= '9'; digit++) {
        if (clashes(board, row, col, digit))
            continue;               // prune
        board[row][col] = digit;    // choose
        if (solve(board, cell + 1)) // recurse
            return true;
        board[row][col] = '.'; // undo
    }
    return false; // all nine failed, so an earlier digit is wrong
}

void solveSudoku(char **board, int boardSize, int *boardColSize) {
    for (int row = 0; row < 9; row++)
        for (int col = 0; col < 9; col++)
            if (board[row][col] != '.' && clashes(board, row, col, board[row][col]))
                return; // the givens clash
    solve(board, 0);
}
