import { useState } from "preact/hooks";

import type { Question } from "../game/game";
import { Check, Choice } from "../parts/controls";
import { capital } from "../words";
import { Dialog } from "./dialog";
import { useOrder } from "./order";
import { useRecipe } from "./recipe";

const COUNTS = [0, 4, 6, 12, 24];
const PER_PAGE = [1, 2, 4, 6] as const;
const PAPERS = { a4: "A4", letter: "Letter" };

/** While #paper holds pages, the print style shows them alone. */
function printPages(pages: string[], warning?: string): void {
  const paper = document.getElementById("paper") as HTMLElement;
  paper.innerHTML = pages.join("");
  if (warning) {
    const textContent = `Warning: ${capital(warning)}`;
    for (const page of [...paper.children]) {
      page.before(Object.assign(document.createElement("p"), { textContent }));
    }
  }
  const clear = () => paper.replaceChildren();
  // Phones print after `print` has returned, so the pages stay until the page is next used.
  for (const type of ["pointerdown", "keydown"]) addEventListener(type, clear, { once: true });
  print();
}

interface PrintProps {
  question: Question;
  /** Whether the puzzle at hand has no verdict, and so no solution to print. */
  withheld: boolean;
  onClose: () => void;
}

export function PrintDialog({ question, withheld, onClose }: PrintProps) {
  const [count, setCount] = useState(0);
  const [perPage, setPerPage] = useState<(typeof PER_PAGE)[number]>(4);
  const [paper, setPaper] = useState<keyof typeof PAPERS>(
    /-(US|CA|MX)$/.test(navigator.language) ? "letter" : "a4",
  );
  const [wanted, setWanted] = useState(false);
  const solvable = count > 0 || !withheld;
  const solutions = wanted && solvable;
  const { submit, cancel, footer } = useOrder("print", "Print", (pages) => {
    onClose();
    printPages(pages, count ? undefined : question.puzzle.warning);
  });
  const { options: recipe, fields } = useRecipe(cancel);
  const order = () => {
    const source = count ? { recipe, count } : question;
    submit({ source, solutions, paper, perPage: count ? perPage : 1, title: "Sudoku" });
  };
  return (
    <Dialog title="Print" onClose={onClose} onSubmit={order}>
      <Choice
        legend="Puzzles"
        options={COUNTS}
        name={(one) => (one ? `${one} new` : "This one")}
        checked={(one) => one === count}
        onPick={setCount}
      />
      {count > 0 && fields}
      {count > 0 && (
        <Choice
          legend="On each page"
          options={PER_PAGE}
          checked={(one) => one === perPage}
          onPick={setPerPage}
        />
      )}
      <Choice
        legend="Paper"
        options={["a4", "letter"] as const}
        name={(one) => PAPERS[one]}
        checked={(one) => one === paper}
        onPick={setPaper}
      />
      {solvable && <Check label="Solutions at the back" checked={wanted} onChange={setWanted} />}
      {footer}
    </Dialog>
  );
}
