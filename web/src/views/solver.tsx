/** One solver of the Watch view: its board, its search tree, its counts and its code. */
import type { Puzzle } from "ninefold";
import { useMemo } from "preact/hooks";

import type { Picture } from "../engine/jobs";
import { Drawing } from "../parts/board";
import { Tree } from "../parts/tree";
import { findBranches } from "../search/branches";
import { describeEnd, describeMove } from "../search/commentary";
import type { Algorithm, RecordedMove, Recording } from "../search/recording";
import { type Frame, Replay } from "../search/replay";
import { type Role, rolesRun, SOLVERS } from "../search/solvers";
import { capital, symbol } from "../words";

const NOT_YET: Recording = { moves: new Int32Array(), checks: new Float64Array(), whole: false };

/** A move is about its cell; or, if a value has no place in a house, about that house. */
function isAbout({ size, box }: Puzzle, move: RecordedMove, cell: number): boolean {
  if (move.reason !== "no-place" || !move.house) return cell === move.cell;
  const [row, column, [height, width]] = [Math.floor(cell / size), cell % size, box];
  const { kind, index } = move.house;
  const boxIndex = Math.floor(row / height) * height + Math.floor(column / width);
  return index === (kind === "row" ? row : kind === "column" ? column : boxIndex);
}

function Trial({
  puzzle,
  frame,
  recording,
}: {
  puzzle: Puzzle;
  frame: Frame;
  recording: Recording;
}) {
  const { ending, whole } = recording;
  const over = frame.ended && ending?.finished;
  // If the search ended beyond the replay, only its result is known.
  const standing = new Map((over && !whole ? [] : frame.path).map((move) => [move.cell, move]));
  const last = over ? undefined : frame.last;
  return (
    <div class="trial" aria-hidden="true">
      {puzzle.givens.map((given, cell) => {
        if (given) return <span key={cell} />;
        const placed = standing.get(cell);
        const move = last && isAbout(puzzle, last, cell) ? last : undefined;
        const value = over
          ? ending.solution?.[cell]
          : (move?.kind === "undo" ? move : placed)?.value;
        const classes = [
          placed?.reason === "guess" && "guess",
          (!placed || move?.kind === "place") && move?.kind,
        ];
        return (
          <span key={cell} class={classes.filter(Boolean).join(" ")}>
            {symbol(puzzle, value ?? 0)}
          </span>
        );
      })}
    </div>
  );
}

function Code({ algorithm, run }: { algorithm: Algorithm; run: Role[] }) {
  const { code } = SOLVERS[algorithm];
  // A dead end may be found before a blank is selected, and then no later line has run.
  const end =
    run.at(-1) === "dead-end" ? code.findIndex(([role]) => role === "dead-end") : Infinity;
  return (
    <ol class="code" aria-label="Code">
      {code.map(([role, indent, text], line) => (
        <li
          key={line}
          style={{ "--indent": indent }}
          class={run.includes(role) && (line < end || role === "recurse") ? "ran" : undefined}
          aria-current={role === run.at(-1) ? "step" : undefined}
        >
          {text}
        </li>
      ))}
    </ol>
  );
}

function rolesAtEnd({ verdict, ending }: Recording): Role[] {
  if (!ending?.finished || verdict === "invalid") return [];
  return [ending.solution ? "solved" : "fail"];
}

interface SolverProps {
  side: string;
  algorithm: Algorithm;
  onChoose: (algorithm: Algorithm) => void;
  puzzle: Puzzle;
  picture?: Picture;
  recording?: Recording;
  position: number;
  playing: boolean;
}

export function Solver(props: SolverProps) {
  const { side, algorithm, onChoose, puzzle, picture, recording = NOT_YET, position } = props;
  const { title, method, countsGuesses } = SOLVERS[algorithm];
  const replay = useMemo(() => new Replay(recording), [recording]);
  const branches = useMemo(() => findBranches(recording.moves), [recording]);
  const frame = replay.seek(position);
  const { last, work, ended } = frame;
  const { verdict, ending } = recording;
  const lost = verdict === "unsolvable" || verdict === "invalid";
  const tone = !ended ? "" : lost ? "lost" : ending?.solution ? "won" : "";
  const counts = ["placements", "undos", "checks", "guesses"] as const;
  const sofar = last ? describeMove(puzzle, last) : "Ready";
  const commentary = ended ? describeEnd(puzzle, recording, picture?.fault) : sofar;
  // While it plays, only the running line is lit, since the others would flicker.
  const run = ended ? rolesAtEnd(recording) : rolesRun(frame).slice(props.playing ? -1 : 0);
  return (
    <section class={`card solver ${tone}`} aria-label={`${side}: ${title}`}>
      <select
        aria-label={`${side} solver`}
        value={algorithm}
        onChange={(event) => onChoose(event.currentTarget.value as Algorithm)}
      >
        {Object.entries(SOLVERS).map(([name, solver]) => (
          <option key={name} value={name}>
            {solver.title}
          </option>
        ))}
      </select>
      <p class="method">{method}</p>
      <div class="pictures">
        <Drawing puzzle={puzzle} svg={picture?.svg}>
          <Trial puzzle={puzzle} frame={frame} recording={recording} />
        </Drawing>
        <Tree puzzle={puzzle} moves={recording.moves} branches={branches} frame={frame} />
      </div>
      <dl class="counts">
        {counts.slice(0, countsGuesses ? 4 : 3).map((name) => (
          <div key={name}>
            <dt>{capital(name)}</dt>
            <dd>{work[name].toLocaleString("en")}</dd>
          </div>
        ))}
      </dl>
      <p class="commentary" aria-live={props.playing ? "off" : "polite"}>
        {props.recording ? commentary : "Searching…"}
      </p>
      <Code algorithm={algorithm} run={run} />
    </section>
  );
}
