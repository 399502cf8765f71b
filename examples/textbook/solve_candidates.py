"""LeetCode 37 with sets: keep the digits that each row, column and box lacks, and never scan."""


class Solution:
    def solveSudoku(self, board: list[list[str]]) -> None:
        rows = [set("123456789") for _ in range(9)]  # the digits that each lacks
        cols = [set("123456789") for _ in range(9)]
        boxes = [set("123456789") for _ in range(9)]
        blanks: list[tuple[int, int]] = []

        def candidates(row: int, col: int) -> set[str]:
            return rows[row] & cols[col] & boxes[row // 3 * 3 + col // 3]

        def toggle(row: int, col: int, digit: str) -> None:
            """Takes a digit out of a cell's three sets, or puts it back."""
            for lacking in rows[row], cols[col], boxes[row // 3 * 3 + col // 3]:
                lacking ^= {digit}

        def solve(k: int) -> bool:
            """Fills the blanks from number `k` on and returns True, or changes nothing."""
            if k == len(blanks):
                return True  # no blank is left
            row, col = blanks[k]
            for digit in sorted(candidates(row, col)):
                board[row][col] = digit  # choose
                toggle(row, col, digit)
                if solve(k + 1):  # recurse
                    return True
                board[row][col] = "."  # undo
                toggle(row, col, digit)
            return False

        for box in range(9):
            for i in range(9):
                row, col = box // 3 * 3 + i // 3, box % 3 * 3 + i % 3
                if board[row][col] == ".":
                    blanks.append((row, col))
                elif board[row][col] in candidates(row, col):
                    toggle(row, col, board[row][col])
                else:
                    return  # the givens clash
        solve(0)
