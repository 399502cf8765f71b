"""LeetCode 37, always filling the blank that has the fewest candidates."""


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

        def solve() -> bool:
            """Fills every blank and returns True, or changes nothing."""
            left = [(row, col) for row, col in blanks if board[row][col] == "."]
            if not left:
                return True  # no blank is left
            row, col = min(left, key=lambda cell: len(candidates(*cell)))
            for digit in sorted(candidates(row, col)):
                board[row][col] = digit  # choose
                toggle(row, col, digit)
                if solve():  # recurse
                    return True
                board[row][col] = "."  # undo
                toggle(row, col, digit)
            return False

        for row in range(9):
            for col in range(9):
                if board[row][col] == ".":
                    blanks.append((row, col))
                elif board[row][col] in candidates(row, col):
                    toggle(row, col, board[row][col])
                else:
                    return  # the givens clash
        solve()
