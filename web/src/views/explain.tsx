/** The whole solution, a step at a time. */
import type { Puzzle, Step } from "ninefold";
import { useEffect, useRef, useState } from "preact/hooks";

import { useJob, usePicture } from "../engine/use-job";
import { Board } from "../parts/board";
import { Button, type News, Slider, Status } from "../parts/controls";
import { useKeys, within } from "../parts/events";
import { useSelection } from "../parts/selection";
import { StepText } from "../parts/step";
import { cellName, counted, qualified, symbol } from "../words";
import { verdictNews, WITHHELD } from "./verdict";
import type { ViewProps } from "./view";

function effect(puzzle: Puzzle, { placements, eliminations }: Step): string {
  const all = placements.length > 0 ? placements : eliminations;
  const [first] = all;
  if (!first) return "";
  const sign = all === placements ? "=" : "≠";
  const more = all.length > 1 ? ", …" : "";
  return `${cellName(puzzle, first.cell)} ${sign} ${symbol(puzzle, first.value)}${more}`;
}

function ratingOf(step: Step): string {
  return ["search", "reveal"].includes(step.technique) ? "" : step.rating.toFixed(1);
}

interface ListProps {
  puzzle: Puzzle;
  steps: Step[];
  at: number;
  onPick: (index: number) => void;
}

function StepList({ puzzle, steps, at, onPick }: ListProps) {
  const list = useRef<HTMLOListElement>(null);
  useEffect(() => {
    const row = list.current?.querySelector<HTMLElement>("[aria-current]");
    if (!list.current || !row) return;
    // Not by scrollIntoView, which would move the page too.
    list.current.scrollTop = row.offsetTop - (list.current.clientHeight - row.offsetHeight) / 2;
    if (list.current.contains(document.activeElement)) row.focus({ preventScroll: true });
  }, [at]);
  const hardest = Math.max(...steps.map(({ rating }) => rating));
  return (
    <ol ref={list} class="card steps" aria-label="Steps">
      {steps.map((step, index) => (
        <li key={index}>
          <button
            type="button"
            tabIndex={index === Math.min(at, steps.length - 1) ? 0 : -1}
            aria-current={index === at ? "step" : undefined}
            onClick={() => onPick(index)}
          >
            <small>{index + 1}</small>
            <span>{step.title}</span>
            <small>{effect(puzzle, step)}</small>
            <small class={step.rating === hardest ? "rating hardest" : "rating"}>
              {ratingOf(step)}
            </small>
          </button>
        </li>
      ))}
    </ol>
  );
}

export function ExplainView({ question, assessment, setMode }: ViewProps) {
  const { puzzle } = question;
  const explanation = useJob("explain", question);
  const { steps = [], end } = (explanation.fresh && explanation.value) || {};
  const [place, setPlace] = useState({ puzzle, index: 0 });
  const last = Math.max(end ? steps.length : steps.length - 1, 0);
  const at = place.puzzle === puzzle ? place.index : 0;
  const step = steps[at];
  const go = (index: number) => setPlace({ puzzle, index: Math.max(0, Math.min(index, last)) });
  const broken = end?.verdict === "invalid" || end?.verdict === "unsolvable";
  const { value: picture } = usePicture({
    puzzle,
    step,
    entries: step || broken ? undefined : end?.grid,
  });
  const { cell, select, follow } = useSelection(puzzle);
  useKeys((event) => {
    if (within(event, "[role=grid]")) return follow(event);
    if (within(event, ".prose")) return false;
    const to = {
      ArrowLeft: at - 1,
      ArrowUp: at - 1,
      ArrowRight: at + 1,
      ArrowDown: at + 1,
      Home: 0,
      End: last,
    }[event.key];
    if (to !== undefined) go(to);
    return to !== undefined;
  });

  const position = `Step ${at + 1} of ${steps.length}${end ? "" : " so far"}`;
  const news = (): News => {
    if (step)
      return {
        tone: "plain",
        title: step.title,
        detail: [position, ratingOf(step)].filter(Boolean).join(" · difficulty "),
      };
    if (broken || explanation.error) return verdictNews(puzzle, assessment);
    if (!end) return { tone: "busy", title: "Thinking…" };
    const title = end.verdict === "unique" ? "Solved" : "One of several solutions";
    return { tone: "good", title: qualified(puzzle, title), detail: counted(steps.length, "step") };
  };
  const hardest = steps.reduce(
    (best, { rating }, index) => (rating > (steps[best]?.rating ?? 0) ? index : best),
    0,
  );
  return (
    <div class="view explain">
      <Status {...news()} icon={step && "bulb"} />
      <Board picture={picture} selected={cell.current} onSelect={select} calm />
      <div class="pad row">
        <Button
          kind="bare"
          icon="back"
          label="Previous step"
          disabled={at === 0}
          onClick={() => go(at - 1)}
        />
        <Button
          kind="bare"
          icon="forward"
          label="Next step"
          disabled={at === last}
          onClick={() => go(at + 1)}
        />
        <Slider
          label="Step"
          value={at}
          max={last}
          text={step ? position : "The end"}
          onInput={go}
        />
        <Button label="Hardest" disabled={steps.length === 0} onClick={() => go(hardest)} />
      </div>
      <div class="details">
        <section class="card reasoning" aria-label="This step" aria-live="polite">
          {step && <StepText step={step} />}
          {!step && end && !broken && <p>Every cell is filled.</p>}
          {assessment.value?.verdict === "withheld" && <p>{WITHHELD}</p>}
          {broken && (
            <>
              <p>There is nothing to explain until the puzzle has a solution.</p>
              <Button label="See what is wrong" onClick={() => setMode("solve")} />
            </>
          )}
        </section>
        {steps.length > 0 && <StepList puzzle={puzzle} steps={steps} at={at} onPick={go} />}
      </div>
    </div>
  );
}
