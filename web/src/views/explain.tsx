/** The whole solution, a step at a time. */
import type { Puzzle, Step } from "ninefold";
import { useEffect, useRef, useState } from "preact/hooks";

import type { Explanation } from "../engine/jobs";
import { useJob, usePicture } from "../engine/use-job";
import { puzzleKey } from "../game/game";
import { recall, remember } from "../game/storage";
import { Board } from "../parts/board";
import { Button, type News, Slider, Status } from "../parts/controls";
import { useKeys, useWindowEvent, within } from "../parts/events";
import { useSelection } from "../parts/selection";
import { effectOf, Legend, Reasoning } from "../parts/step";
import { capital, counted, qualified } from "../words";
import { verdictNews, WITHHELD } from "./verdict";
import type { ViewProps } from "./view";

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
    const row = list.current?.querySelector<HTMLElement>("[tabindex='0']");
    if (!list.current || !row) return;
    // Not by scrollIntoView, which would move the page too.
    list.current.scrollTop = row.offsetTop - (list.current.clientHeight - row.offsetHeight) / 2;
    if (list.current.contains(document.activeElement)) row.focus({ preventScroll: true });
  }, [at, at < steps.length]);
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
            <small>{effectOf(puzzle, step)}</small>
            <small class={step.rating === hardest ? "rating hardest" : "rating"}>
              {ratingOf(step)}
            </small>
          </button>
        </li>
      ))}
    </ol>
  );
}

/** How far the steps got, as a headline and in a sentence. */
function endingOf(puzzle: Puzzle, { steps, end }: Required<Explanation>): News & { text: string } {
  const blanks = end.grid.filter((digit) => digit === 0).length;
  if (blanks > 0) {
    const several = end.verdict === "multiple";
    return {
      tone: "warn",
      title: several ? qualified(puzzle, "Several solutions") : "Not finished",
      detail: `${counted(blanks, "cell")} still blank`,
      text: several
        ? "The steps stop here. This puzzle has more than one solution, so no reasoning can fill every cell."
        : "The steps stop here, as no further one was found.",
    };
  }
  const revealed = steps.filter(({ technique }) => technique === "reveal").length;
  const help = `, but not by reasoning alone: where no technique went further, ${counted(revealed, "digit")} came from the solution`;
  return {
    tone: "good",
    title: qualified(puzzle, "Solved"),
    detail: counted(steps.length, "step"),
    text: `Every cell is filled${revealed ? help : ""}.`,
  };
}

/** The step that the reader is at, which outlasts a visit to another view and a reload. */
function usePlace(puzzle: Puzzle): [number, (index: number) => void] {
  const key = puzzleKey(puzzle);
  const [place, setPlace] = useState(() => recall("step"));
  const move = (index: number) => {
    remember("step", [key, index]);
    setPlace([key, index]);
  };
  return [Array.isArray(place) && place[0] === key ? Number(place[1]) || 0 : 0, move];
}

export function ExplainView({ question, assessment, setMode }: ViewProps) {
  const { puzzle } = question;
  const explanation = useJob("explain", question);
  const { steps = [], end } = (explanation.fresh && explanation.value) || {};
  const [place, move] = usePlace(puzzle);
  const last = Math.max(end ? steps.length : steps.length - 1, 0);
  const at = end ? Math.min(place, last) : place;
  const step = steps[at];
  const go = (index: number) => move(Math.max(0, Math.min(index, last)));
  const broken = end?.verdict === "invalid" || end?.verdict === "unsolvable";
  const ending = end && !broken && !step ? endingOf(puzzle, { steps, end }) : undefined;
  const { value: picture } = usePicture({
    puzzle,
    step,
    entries: ending && end?.grid,
  });
  const { cell, select, follow } = useSelection(puzzle);
  // The board and the words keep the arrows only for someone who came to them with Tab.
  const tabbed = useRef(false);
  useWindowEvent("pointerdown", () => (tabbed.current = false));
  useKeys((event) => {
    if (event.key === "Tab") tabbed.current = true;
    if (tabbed.current && within(event, "[role=grid]")) return follow(event);
    if (tabbed.current && within(event, ".prose")) return false;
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

  // On a phone the words scroll with the page, so a new step may begin out of sight.
  const pad = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (scrollY > 0) pad.current?.scrollIntoView({ block: "nearest" });
  }, [at]);

  const withheld = assessment.value?.verdict === "withheld";
  const position = `Step ${at + 1} of ${steps.length}${end ? "" : " so far"}`;
  const news = (): News => {
    if (step)
      return {
        tone: "plain",
        title: step.title,
        detail: [position, ratingOf(step)].filter(Boolean).join(" · difficulty "),
      };
    if (broken || withheld) return verdictNews(puzzle, assessment);
    if (explanation.error)
      return { tone: "bad", title: "This cannot be explained", detail: capital(explanation.error) };
    return ending ?? { tone: "busy", title: "Thinking…" };
  };
  const hardest = steps.reduce(
    (best, { rating }, index) => (rating > (steps[best]?.rating ?? 0) ? index : best),
    0,
  );
  return (
    <div class="view explain">
      <Status {...news()} icon={step && "bulb"} />
      <Board picture={picture} selected={cell.current} onSelect={select} calm />
      <div ref={pad} class="pad row">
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
          disabled={at >= last}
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
          {step && <Reasoning step={step} />}
          {step && <Legend step={step} />}
          {ending && <p>{ending.text}</p>}
          {withheld && <p>{WITHHELD}</p>}
          {broken && <p>There is nothing to explain until the puzzle has a solution.</p>}
          {(broken || (ending && end?.verdict === "multiple")) && (
            <Button label="See what is wrong" onClick={() => setMode("solve")} />
          )}
        </section>
        {steps.length > 0 && <StepList puzzle={puzzle} steps={steps} at={at} onPick={go} />}
      </div>
    </div>
  );
}
