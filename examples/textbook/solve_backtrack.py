"""LeetCode 37 by plain backtracking: try each digit in the first blank, and solve the rest."""


class Solution:
    def solveSudoku(self, board: list[list[str]]) -> None:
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

        def solve(cell: int) -> bool:
            """Fills every blank from `cell` on and returns True, or changes nothing."""
            if cell == 81:
                return True  # no blank is left
            row, col = divmod(cell, 9)
            if board[row][col] != ".":
                return solve(cell + 1)
            for digit in "123456789":
                if clashes(row, col, digit):
                    continue  # prune
                board[row][col] = digit  # choose
                if solve(cell + 1):  # recurse
                    return True
                board[row][col] = "."  # undo
            return False  # all nine failed, so an earlier digit is wrong

        for row in range(9):
            for col in range(9):
                if board[row][col] != "." and clashes(row, col, board[row][col]):
                    return  # the givens clash
        solve(0)
