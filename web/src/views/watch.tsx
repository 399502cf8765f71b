/** Any two of the textbook solvers side by side, move for move. */
import type { Puzzle } from "ninefold";
import { useEffect, useMemo, useState } from "preact/hooks";

import { useJob, usePicture } from "../engine/use-job";
import { Button, Slider, Status } from "../parts/controls";
import { useKeys } from "../parts/events";
import type { Algorithm } from "../search/recording";
import { capital, counted } from "../words";
import { Solver } from "./solver";
import type { ViewProps } from "./view";

const SPEEDS = [1, 2, 5, 10, 20, 50, 100, 200, 500, 1000, 5000, 20_000, 100_000];
const FIRST_SPEED = SPEEDS.indexOf(20);

type Pair = [Algorithm, Algorithm];

function useRecording(puzzle: Puzzle, algorithm: Algorithm) {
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

interface RaceProps {
  puzzle: Puzzle;
  pair: Pair;
  onPair: (pair: Pair) => void;
  onNew: () => void;
}

function Race({ puzzle, pair, onPair, onNew }: RaceProps) {
  const first = useRecording(puzzle, pair[0]);
  const second = useRecording(puzzle, pair[1]);
  const bare = useMemo(() => ({ ...puzzle, candidates: undefined }), [puzzle]);
  const { value: picture } = usePicture({ puzzle: bare });
  const [notch, setNotch] = useState(FIRST_SPEED);
  const speed = SPEEDS[notch] ?? 1;
  const length =
    first.value && second.value ? Math.max(first.value.moves.length, second.value.moves.length) : 0;
  const { position, playing, go, toggle } = usePlayback(length, speed);
  useKeys(({ key }) => {
    const to = { ArrowLeft: position - 1, ArrowRight: position + 1, Home: 0, End: length }[key];
    if (to !== undefined) go(to);
    else if (key === " ") toggle();
    return to !== undefined || key === " ";
  });

  const error = first.error ?? second.error;
  if (error) {
    return (
      <div class="card refusal">
        <Status tone="warn" title="Not for these solvers" detail={capital(error)} />
        <Button kind="primary" label="Another puzzle" onClick={onNew} />
      </div>
    );
  }
  const moves = `Move ${position.toLocaleString("en")} of ${length.toLocaleString("en")}`;
  const pace = `${counted(speed, "move")} a second`;
  const shared = { puzzle, picture, position, playing };
  const choose = (chosen: Pair) => {
    go(0);
    onPair(chosen);
  };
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
      <Solver
        side="First"
        algorithm={pair[0]}
        onChoose={(algorithm) => choose([algorithm, pair[1]])}
        recording={first.value}
        {...shared}
      />
      <Solver
        side="Second"
        algorithm={pair[1]}
        onChoose={(algorithm) => choose([pair[0], algorithm])}
        recording={second.value}
        {...shared}
      />
    </div>
  );
}

export function WatchView({ editor, onNew }: ViewProps & { onNew: () => void }) {
  const { puzzle } = editor.game;
  const [pair, setPair] = useState<Pair>(["backtrack", "candidates"]);
  return <Race key={puzzle} puzzle={puzzle} pair={pair} onPair={setPair} onNew={onNew} />;
}
