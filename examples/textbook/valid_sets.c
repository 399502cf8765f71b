// LeetCode 36 in one pass: remember the digits seen in each row, column and box.
#include <stdbool.h>

bool isValidSudoku(char **board, int boardSize, int *boardColSize) {
    bool rows[9][9] = {{false}}, cols[9][9] = {{false}}, boxes[9][9] = {{false}};
    for (int row = 0; row < 9; row++) {
        for (int col = 0; col < 9; col++) {
            if (board[row][col] == '.')
                continue;
            int digit = board[row][col] - '1', box = row / 3 * 3 + col / 3;
            if (rows[row][digit] || cols[col][digit] || boxes[box][digit])
                return false;
            rows[row][digit] = cols[col][digit] = boxes[box][digit] = true;
        }
    }
    return true;
}
