import { Dialog } from "./dialog";

const KEYS: [keys: string[], action: string][] = [
  [["←", "↑", "→", "↓"], "Move on the board, or through steps and moves"],
  [["1", "…", "9"], "Write a digit. In Solve, move on to the next cell too"],
  [["0", ".", "Delete"], "Leave or make a blank"],
  [["Shift", "digit"], "Write a note"],
  [["Space"], "Turn notes on or off; in Watch, run or pause"],
  [["?"], "Get a hint; again to see it; again to do it"],
  [["[", "]"], "In Set, take the tool before or after; with Shift, by groups"],
  [["Shift", "←"], "In Set, draw as by dragging"],
  [["Enter"], "In Set, draw or select as by tapping; Escape ends the clue"],
  [["Ctrl", "Z"], "Undo; with Shift, redo"],
  [["Ctrl", "V"], "Paste a puzzle or a screenshot of one, anywhere on the page"],
];

export function HelpDialog({ onClose }: { onClose: () => void }) {
  return (
    <Dialog title="Help" onClose={onClose}>
      <p>
        <b>Solve</b> checks a puzzle as you enter it. <b>Play</b> gives you notes and hints.{" "}
        <b>Explain</b> goes through every step that a person would take, and <b>Watch</b> shows how
        simple programs do it. In <b>Set</b> you draw a puzzle of your own. “r4c6” is row 4, column
        6; boxes count along the rows, from the top left.
      </p>
      <p>
        In Watch, the tree shows a solver’s search so far. The thick line leads to the present
        board, and each red tip is a dead end. A guess is underlined on the board, and is a dot on
        that line.
      </p>
      <dl class="shortcuts">
        {KEYS.map(([keys, action]) => (
          <div key={action}>
            <dt>
              {keys.map((key) => (
                <kbd key={key}>{key}</kbd>
              ))}
            </dt>
            <dd>{action}</dd>
          </div>
        ))}
      </dl>
      <p class="note">
        Everything runs in your browser, and your games are kept there, on the <b>Shelf</b>. A
        classic puzzle’s difficulty is on Sudoku Explainer’s scale, from 1.0 to about 12.
      </p>
    </Dialog>
  );
}
