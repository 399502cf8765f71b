"""LeetCode 36 in one pass: remember the digits seen in each row, column and box."""


class Solution:
    def isValidSudoku(self, board: list[list[str]]) -> bool:
        rows: list[set[str]] = [set() for _ in range(9)]
        cols: list[set[str]] = [set() for _ in range(9)]
        boxes: list[set[str]] = [set() for _ in range(9)]
        for row in range(9):
            for col in range(9):
                digit = board[row][col]
                if digit == ".":
                    continue
                for seen in rows[row], cols[col], boxes[row // 3 * 3 + col // 3]:
                    if digit in seen:
                        return False
                    seen.add(digit)
        return True
