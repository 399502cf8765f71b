"""LeetCode 36 by scanning: from each digit, look along its row, its column and its box."""


class Solution:
    def isValidSudoku(self, board: list[list[str]]) -> bool:
        def clashes(row: int, col: int, digit: str) -> bool:
            """Whether another cell of the same row, column or box holds this digit."""
            for i in range(9):
                r, c = row // 3 * 3 + i // 3, col // 3 * 3 + i % 3  # cell i of the box
                if (
                    (i != col and board[row][i] == digit)
                    or (i != row and board[i][col] == digit)
                    or ((r != row or c != col) and board[r][c] == digit)
                ):
                    return True
            return False

        for row in range(9):
            for col in range(9):
                if board[row][col] != "." and clashes(row, col, board[row][col]):
                    return False
        return True
