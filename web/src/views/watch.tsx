/** The two textbook solvers side by side, move for move. */
import type { Puzzle } from "ninefold";
import { useEffect, useMemo, useState } from "preact/hooks";

import { useJob, usePicture } from "../engine/use-job";
import { type Frame, type Recording, Replay } from "../game/replay";
import { Drawing } from "../parts/board";
import { Button, Slider, Status } from "../parts/controls";
import { useKeys } from "../parts/events";
import { capital, cellName, counted, qualified, symbol } from "../words";
import type { ViewProps } from "./view";

const SPEEDS = [1, 2, 5, 10, 20, 50, 100, 200, 500, 1000, 5000, 20_000, 100_000];
const FIRST_SPEED = SPEEDS.indexOf(20);

const SOLVERS = {
  backtrack: {
    title: "Plain backtracking",
    method: "Row by row, tries every digit, and scans the row, column and box to check it.",
  },
  candidates: {
    title: "Candidate sets",
    method: "Box by box, tries only the digits that the row, column and box all still lack.",
  },
};

function commentary(puzzle: Puzzle, { whole, outcome }: Recording, { last, ended }: Frame): string {
  if (!ended) {
    if (!last) return "Ready";
    const [digit, place] = [symbol(puzzle, last.value), cellName(puzzle, last.cell)];
    return last.kind === "place"
      ? `Tries ${digit} in ${place}`
      : `Dead end: takes ${digit} out of ${place}`;
  }
  if (whole) return qualified(puzzle, outcome?.verdict === "solved" ? "Solved" : "No solution");
  if (!outcome) return "The replay stops here. Counting the rest…";
  const placements = counted(outcome.work.placements, "placement");
  return outcome.verdict === "undecided"
    ? `The replay stops here. It is still searching after ${placements}.`
    : `The replay stops here. The whole search takes ${placements}.`;
}

interface SolverProps {
  puzzle: Puzzle;
  algorithm: keyof typeof SOLVERS;
  svg?: string;
  recording?: Recording;
  position: number;
  playing: boolean;
}

function Solver({ puzzle, algorithm, svg, recording, position, playing }: SolverProps) {
  const { title, method } = SOLVERS[algorithm];
  const replay = useMemo(
    () => recording && new Replay(recording, puzzle.givens.length),
    [recording, puzzle],
  );
  const frame = replay?.seek(position);
  const { last, work } = frame ?? {};
  const solved = frame?.ended && recording?.whole && recording.outcome?.verdict === "solved";
  return (
    <section class={solved ? "card solver won" : "card solver"} aria-label={title}>
      <h3>{title}</h3>
      <p class="method">{method}</p>
      <Drawing puzzle={puzzle} svg={svg}>
        <div class="trial" aria-hidden="true">
          {frame?.digits.map((digit, cell) => {
            const move = !solved && last?.cell === cell ? last : undefined;
            return (
              <span key={cell} class={move?.kind}>
                {symbol(puzzle, move?.value ?? digit)}
              </span>
            );
          })}
        </div>
      </Drawing>
      <dl class="counts">
        {(["placements", "undos", "checks"] as const).map((name) => (
          <div key={name}>
            <dt>{capital(name)}</dt>
            <dd>{(work?.[name] ?? 0).toLocaleString("en")}</dd>
          </div>
        ))}
      </dl>
      <p class="commentary" aria-live={playing ? "off" : "polite"}>
        {recording && frame ? commentary(puzzle, recording, frame) : "Searching…"}
      </p>
    </section>
  );
}

function useRecording(puzzle: Puzzle, algorithm: keyof typeof SOLVERS) {
  const job = useJob(
    "record",
    useMemo(() => ({ puzzle, algorithm }), [puzzle, algorithm]),
  );
  return job.fresh ? job : { value: undefined, error: undefined };
}

/** A position among `length` moves, which runs on at `speed` moves a second while playing. */
function usePlayback(length: number, speed: number) {
  const [time, setTime] = useState(0);
  const [wanted, setPlaying] = useState(false);
  const position = Math.min(Math.floor(time), length);
  const playing = wanted && position < length;
  useEffect(() => {
    if (!playing) return;
    let before: number | undefined;
    let request = requestAnimationFrame(function tick(now) {
      const seconds = Math.min(now - (before ?? now), 100) / 1000;
      before = now;
      setTime((then) => then + speed * seconds);
      request = requestAnimationFrame(tick);
    });
    return () => {
      cancelAnimationFrame(request);
    };
  }, [playing, speed]);
  return {
    position,
    playing,
    go: (to: number) => {
      setPlaying(false);
      setTime(Math.max(0, Math.min(to, length)));
    },
    toggle: () => {
      if (position === length) setTime(0);
      setPlaying(!playing);
    },
  };
}

function Race({ puzzle, onNew }: { puzzle: Puzzle; onNew: () => void }) {
  const plain = useRecording(puzzle, "backtrack");
  const sets = useRecording(puzzle, "candidates");
  const bare = useMemo(() => ({ ...puzzle, candidates: undefined }), [puzzle]);
  const { value: picture } = usePicture({ puzzle: bare });
  const [notch, setNotch] = useState(FIRST_SPEED);
  const speed = SPEEDS[notch] ?? 1;
  const length =
    plain.value && sets.value ? Math.max(plain.value.moves.length, sets.value.moves.length) : 0;
  const { position, playing, go, toggle } = usePlayback(length, speed);
  useKeys(({ key }) => {
    const to = { ArrowLeft: position - 1, ArrowRight: position + 1, Home: 0, End: length }[key];
    if (to !== undefined) go(to);
    else if (key === " ") toggle();
    return to !== undefined || key === " ";
  });

  if (plain.error) {
    return (
      <div class="card refusal">
        <Status tone="warn" title="Not for these solvers" detail={capital(plain.error)} />
        <Button kind="primary" label="Another puzzle" onClick={onNew} />
      </div>
    );
  }
  const moves = `Move ${position.toLocaleString("en")} of ${length.toLocaleString("en")}`;
  const pace = `${counted(speed, "move")} a second`;
  const shared = { puzzle, svg: picture?.svg, position, playing };
  return (
    <div class="watch">
      <h2 class="unseen">Watch backtracking work</h2>
      <div class="card transport">
        <div class="row">
          <Button
            kind="bare"
            icon="first"
            label="To the start"
            disabled={position === 0}
            onClick={() => go(0)}
          />
          <Button
            kind="bare"
            icon="back"
            label="Step back"
            disabled={position === 0}
            onClick={() => go(position - 1)}
          />
          <Button
            kind="primary"
            icon={playing ? "pause" : "play"}
            label={playing ? "Pause" : "Run"}
            disabled={length === 0}
            onClick={toggle}
          />
          <Button
            kind="bare"
            icon="forward"
            label="Step"
            disabled={position === length}
            onClick={() => go(position + 1)}
          />
          <Button
            kind="bare"
            icon="last"
            label="To the end"
            disabled={position === length}
            onClick={() => go(length)}
          />
        </div>
        <div class="dial">
          <span aria-hidden="true">{moves}</span>
          <Slider label="Position" value={position} max={length} text={moves} onInput={go} />
        </div>
        <div class="dial">
          <span aria-hidden="true">{pace}</span>
          <Slider
            label="Speed"
            value={notch}
            max={SPEEDS.length - 1}
            text={pace}
            onInput={setNotch}
          />
        </div>
      </div>
      <Solver algorithm="backtrack" recording={plain.value} {...shared} />
      <Solver algorithm="candidates" recording={sets.value} {...shared} />
    </div>
  );
}

export function WatchView({ editor, onNew }: ViewProps & { onNew: () => void }) {
  const { puzzle } = editor.game;
  return <Race key={puzzle} puzzle={puzzle} onNew={onNew} />;
}
