/** Hints. Each step comes in stages: where to look, then the reasoning on the grid, then the move. */
import type { Puzzle, Step } from "ninefold";
import { useLayoutEffect, useRef, useState } from "preact/hooks";

import type { HintOrder, Offered } from "../engine/jobs";
import { type Progress, useJob } from "../engine/use-job";
import { applyStep, type Game, isCorrection } from "../game/game";
import { focusBoard } from "../parts/board";
import { Button } from "../parts/controls";
import { ignoreSecondTap } from "../parts/events";
import { effectOf, Legend, Reasoning } from "../parts/step";
import { capital, cellName, counted, qualified } from "../words";
import { WITHHELD } from "./verdict";
import type { ViewProps } from "./view";

interface Asked {
  order: HintOrder;
  /** The game after the steps that were done. Any other change to it ends the hint. */
  game: Game;
  /** Which step is at hand. In the list of all steps there is none until one is picked. */
  at?: number;
  shown: boolean;
}

/** A correction rests on the solution, which is in doubt if the puzzle has a warning. */
function isDoubtful({ warning }: Puzzle, step?: Step): step is Step {
  return Boolean(warning && step && isCorrection(step));
}

function whyNoStep({ editor, assessment }: ViewProps, job: Progress<Offered>): string {
  const { puzzle } = editor.game;
  if (assessment.value?.verdict === "withheld") return WITHHELD;
  if (job.error) return capital(job.error);
  if (!job.value || !job.done) return "Thinking…";
  const { verdict, steps } = job.value;
  if (isDoubtful(puzzle, steps[0])) {
    const [first] = [...steps[0].eliminations, ...steps[0].marks];
    const place = first ? ` in ${cellName(puzzle, first.cell)}` : "";
    return (
      `The rules that were read lead elsewhere${place}, so there is no hint from here. ` +
      "By the puzzle’s own rules you may be right."
    );
  }
  if (verdict === "undecided") return "Half a minute was not enough to find a step.";
  return verdict === "unique" || verdict === "multiple"
    ? "There is nothing left to do."
    : `${qualified(puzzle, "This puzzle has no solution")}. The Solve tab says why.`;
}

/** `onRemoval` hears of a step that ends a hint with no digit, and so may change nothing in view. */
export function useHint(props: ViewProps, onRemoval: (game: Game, step: Step) => void) {
  const { game, change } = props.editor;
  const [last, setAsked] = useState<Asked | null>(null);
  const asked = last?.game === game ? last : null;
  const job = useJob("hints", asked?.order ?? null);
  const found = (job.fresh && job.value?.steps) || [];
  const steps = isDoubtful(game.puzzle, found[0]) ? [] : found;
  const { at, order } = asked ?? {};
  const step = at === undefined ? undefined : steps[at];

  const ask = (all: boolean) =>
    setAsked({ order: { game, all }, game, at: all ? undefined : 0, shown: false });
  const pick = (index?: number) => {
    if (asked) setAsked({ ...asked, at: index, shown: index !== undefined });
  };
  const close = () => {
    if (document.activeElement?.closest(".hint")) focusBoard();
    setAsked(null);
  };
  /** Does the steps from this one up to another, and goes on to that one if there is one. */
  const advance = (to: number, shown: boolean) => {
    if (!asked || !step) return;
    const after = steps.slice(at, to).reduce(applyStep, game);
    change((now) => (now === game ? after : now));
    if (!order?.all && steps[to]) {
      setAsked({ ...asked, game: after, at: to, shown });
      return;
    }
    if (step.placements.length === 0 && !isCorrection(step)) onRemoval(after, step);
    close();
  };
  const next = () => {
    if (!asked || at === undefined) ask(false);
    else if (asked.shown) advance(at + 1, false);
    else if (step) pick(at);
  };
  return {
    puzzle: game.puzzle,
    isOpen: asked !== null,
    all: order?.all ?? false,
    steps,
    at,
    step,
    shown: asked?.shown ? step : undefined,
    done: job.done,
    cutShort: job.value?.cutShort,
    whyNoStep: whyNoStep(props, job),
    next,
    pick,
    close,
    listAll: () => ask(true),
    skip: () => advance(steps.length - 1, true),
  };
}

type Hint = ReturnType<typeof useHint>;

/** Every step on the board, by technique, the simplest first. */
function StepGroups({ puzzle, steps, done, cutShort, pick }: Hint) {
  const titles = [...new Set(steps.map(({ title }) => title))];
  const total = `${cutShort ? "The first " : ""}${counted(steps.length, "step")}`;
  return (
    <div class="prose groups">
      <p class="note">{done ? `${total}, the simplest first.` : `${total} so far…`}</p>
      {titles.map((title) => {
        const group = steps.filter((step) => step.title === title);
        return (
          <details key={title}>
            <summary>
              {title} <span class="note">{group.length}</span>
            </summary>
            <div class="row">
              {group.map((step, index) => (
                <Button
                  key={index}
                  label={effectOf(puzzle, step) || "See it"}
                  onClick={() => pick(steps.indexOf(step))}
                />
              ))}
            </div>
          </details>
        );
      })}
    </div>
  );
}

/** "Show me" and "Do it" stand at opposite ends, so that a slow double tap cannot press both. */
function Actions({ all, steps, at = 0, step, shown, next, pick, listAll, skip }: Hint) {
  if (!step) return null;
  const canSkip = !all && at + 1 < steps.length && steps.at(-1)?.technique !== "search";
  return shown ? (
    <div class="row spread">
      <Legend step={shown} />
      {all && <Button kind="quiet" label="All steps" onClick={() => pick()} />}
      {step.technique !== "search" && <Button kind="primary" label="Do it" onClick={next} />}
    </div>
  ) : (
    <div class="row spread">
      <Button kind="primary" label="Show me" onClick={next} />
      {canSkip && <Button kind="quiet" label="To the digit" onClick={skip} />}
      <Button kind="quiet" label="All steps here" onClick={listAll} />
    </div>
  );
}

export function HintCard(hint: Hint) {
  const { all, steps, at = 0, step, shown, close } = hint;
  const card = useRef<HTMLElement>(null);
  const byKeyboard = useRef(false);
  const onClick = (event: MouseEvent) => {
    byKeyboard.current = event.detail === 0;
    ignoreSecondTap(event);
  };
  // The board's scroll margin leaves room for the largest card, so later stages move nothing.
  useLayoutEffect(() => document.querySelector(".stage")?.scrollIntoView({ block: "nearest" }), []);
  useLayoutEffect(() => {
    card.current?.scrollIntoView({ block: "nearest" });
    // The button that was pressed by a key may have gone with its stage, and the focus with it.
    if (!byKeyboard.current || document.activeElement !== document.body) return;
    const button = card.current?.querySelector<HTMLElement>(".primary, summary");
    button?.focus({ preventScroll: true });
  }, [step, shown, steps.length > 0]);

  const goal = steps.at(-1)?.placements.length ? " to the next digit" : "";
  const listing = all && !step && steps.length > 0;
  return (
    <section ref={card} class="card hint" aria-label="Hint" onClickCapture={onClick}>
      <div class="row spread">
        <h3>
          {step?.title ?? (all ? "All steps here" : "Hint")}{" "}
          {!all && steps.length > 1 && (
            <span class="note">
              Step {at + 1} of {steps.length}
              {goal}
            </span>
          )}
        </h3>
        <Button kind="bare" icon="close" label="Close" onClick={close} />
      </div>
      {shown && <Reasoning step={shown} />}
      {listing && <StepGroups {...hint} />}
      {!shown && !listing && <p>{step?.nudge ?? hint.whyNoStep}</p>}
      <Actions {...hint} />
    </section>
  );
}
