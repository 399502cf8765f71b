import { useState } from "preact/hooks";

import type { Assessment } from "../engine/jobs";
import type { Progress } from "../engine/use-job";
import type { Game, Question } from "../game/game";
import { recall, remember } from "../game/storage";
import { Check, Choice } from "../parts/controls";
import { UnfinishedNote } from "../setter/unfinished";
import { capital, isEmpty, qualified } from "../words";
import { Dialog } from "./dialog";
import { useOrder } from "./order";
import { useRecipe } from "./recipe";

const COUNTS = [0, 4, 6, 12, 24];
const PER_PAGE = [1, 2, 4, 6] as const;
const PAPERS = { a4: "A4", letter: "Letter" };

type Paper = keyof typeof PAPERS;

const FLAWS: Partial<Record<Assessment["verdict"], string>> = {
  multiple: "This puzzle has several solutions",
  unsolvable: "This puzzle has no solution",
  invalid: "This puzzle has no solution, as its givens clash",
  undecided: "It is not known whether this puzzle has one solution",
};

/** What a reader must know before trying this puzzle. An empty grid is printed to be filled in. */
function flawOf({ puzzle }: Question, assessment?: Assessment): string | undefined {
  const flaw = assessment && !isEmpty(puzzle) ? FLAWS[assessment.verdict] : undefined;
  return flaw && `${qualified(puzzle, flaw)}.`;
}

function usualPaper(): Paper {
  const last = recall("paper");
  if (last === "a4" || last === "letter") return last;
  return /-(US|CA|MX)$/.test(navigator.language) ? "letter" : "a4";
}

/** While #paper holds pages, the print style shows them alone. */
function printPages(pages: string[], size: Paper, warning: string): void {
  const paper = document.getElementById("paper") as HTMLElement;
  paper.className = size;
  paper.innerHTML = pages.join("");
  if (warning) {
    const textContent = `Warning: ${warning}`;
    for (const page of [...paper.children]) {
      page.before(Object.assign(document.createElement("p"), { textContent }));
    }
  }
  const clear = () => paper.replaceChildren();
  // Phones print after `print` has returned, so the pages stay until the page is next used.
  for (const type of ["pointerdown", "keydown"]) addEventListener(type, clear, { once: true });
  print();
}

interface PrintProps extends Pick<Game, "unfinished"> {
  question: Question;
  assessment: Progress<Assessment>;
  onClose: () => void;
}

export function PrintDialog({ question, assessment, unfinished, onClose }: PrintProps) {
  const [count, setCount] = useState(0);
  const [perPage, setPerPage] = useState<(typeof PER_PAGE)[number]>(4);
  const [paper, setPaper] = useState(usualPaper);
  const [wanted, setWanted] = useState(false);
  const known = assessment.fresh ? assessment.value : undefined;
  const flaw = count ? undefined : flawOf(question, known);
  const solvable = count > 0 || known?.verdict === "unique";
  const solutions = wanted && solvable;
  const { submit, cancel, footer } = useOrder("print", "Print", (pages) => {
    onClose();
    const warnings = count ? [] : [flaw, question.puzzle.warning];
    printPages(
      pages,
      paper,
      warnings
        .map((one = "") => capital(one))
        .join(" ")
        .trim(),
    );
  });
  const { recipe, fields } = useRecipe(count > 0, cancel);
  const order = () => {
    const source = count ? { recipe, count } : question;
    remember("paper", paper);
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
      {count > 0 ? fields : <UnfinishedNote unfinished={unfinished} />}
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
      <div class="live" aria-live="polite">
        {!count && !assessment.fresh && (
          <p class="note">It is not yet known whether this puzzle has one solution.</p>
        )}
        {flaw && (
          <p class="caution">
            <b>Warning:</b> {flaw} The page will say so, and has no answer at the back.
          </p>
        )}
      </div>
      {footer}
    </Dialog>
  );
}
