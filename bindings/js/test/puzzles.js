export const EASY =
  "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";
export const SOLUTION =
  "534678912672195348198342567859761423426853791713924856961537284287419635345286179";
export const INKALA =
  "8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4..";
export const TWO_SOLUTIONS =
  "349618572782359...651742389273895...195476238864231957527164893918523764436987125";
export const EMPTY = ".".repeat(81);
export const CLASHING = "55" + EASY.slice(2);

/** EASY with a 4 for the 7 in r9c8: nothing clashes, but there is no solution. */
export const TYPO = EASY.slice(0, 79) + "49";

/** Its solution is SOLUTION. Without its thermometers it has thousands. */
export const THERMO =
  ".....8..2..21.............7.....14.....8............5...1....8.2.7.....5...2....." +
  " thermometers=r1c2,r1c3,r1c4,r1c5,r1c6,r1c7;r4c8,r4c9,r3c9;r5c2,r5c1,r6c1,r7c1;" +
  "r9c1,r9c2,r9c3,r8c3,r8c2;r9c7,r8c8,r8c9,r9c9;r6c5,r6c6,r5c5,r4c5,r4c4";

export const cellsOf = (line) => [...line].map((symbol) => Number(symbol) || 0);
export const rowsOf = (cells) =>
  Array.from({ length: 9 }, (_, row) => cells.slice(9 * row, 9 * row + 9));

/** JSON with a key that lists cells, which the reader does not know and so warns of. */
export const withUnknownRule = (puzzle) =>
  JSON.stringify({ puzzle, chaos_lines: [["r1c3", "r1c4"]] });

/** It has two solutions, because r6c3 holds a 9 for a 6. */
export const SLIP =
  "..3.2.6..9..3.5..1..18.64....81.29..7.......8..97.82....26.95..8..2.3..9..5.1.3..";

/** Its first cage should sum to 6. */
export const WRONG_SUM =
  "................ cages=7:r1c1,r2c1;5:r1c2,r1c3;8:r1c4,r2c4,r3c4;4:r2c2,r2c3;" +
  "7:r3c1,r3c2,r3c3;10:r4c1,r4c2,r4c3,r4c4";
