// LeetCode 36 by scanning: from each digit, look along its row, its column and its box.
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

bool isValidSudoku(char **board, int boardSize, int *boardColSize) {
    for (int row = 0; row < 9; row++)
        for (int col = 0; col < 9; col++)
            if (board[row][col] != '.' && clashes(board, row, col, board[row][col]))
                return false;
    return true;
}
