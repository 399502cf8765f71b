/** Solving as a person would: ratings, hints, explanations, and what is wrong with a puzzle. */
import { call, check, context, DECIDING, json, more, result, written } from "./call.js";
import { callback } from "./errors.js";
import { own, scratch, word } from "./memory.js";
import { ladders, verdicts } from "./names.js";
import { nf, NULL, type Pointer, type Status } from "./native.js";
import { Loaded } from "./puzzle.js";
import { READING } from "./reader.js";
import { limitOf } from "./search.js";
import type * as types from "./types.js";

const OPTION_LADDER = 6;
const DETAIL_GRID = 2;
const FROM_GIVENS = 0;
const FROM_GAME = 1;
const REASONING = [...READING, ...DECIDING];

/** The results of a call that fills an array of `count` ratings. */
export function toRated(count: number, fill: (ratings: Pointer) => Status): types.Rated[] {
  const ratings = scratch(count * nf.rating_bytes());
  check(fill(ratings));
  return Array.from({ length: count }, (_, index) => {
    const rating = ratings + index * nf.rating_bytes();
    return {
      verdict: verdicts.name(nf.rating_verdict(rating)),
      rating: json((out) => nf.nf_rating_json(context, rating, out)) as types.Rating | null,
    };
  });
}

function setLadder({ ladder }: types.HintOptions): void {
  check(nf.nf_set_option(context, OPTION_LADDER, BigInt(ladders.value("ladder", ladder))));
}

function toStep(step: Pointer): types.Step {
  return json((out) => nf.nf_step_json(context, step, DETAIL_GRID, out)) as types.Step;
}

function camelCase(key: string): string {
  return key.replace(/_(.)/g, (_, letter: string) => letter.toUpperCase());
}

function diagnosisOf(handle: Pointer, limit: bigint): types.Diagnosis {
  const diagnosis = result((out) => nf.nf_diagnose(context, handle, limit, out));
  const facts = json((out) => nf.nf_diagnosis_json(context, diagnosis, out));
  const text = written((out) => nf.nf_write_diagnosis(context, diagnosis, out)).trimEnd();
  const entries = Object.entries({ ...(facts as object), text });
  return Object.fromEntries(
    entries.map(([key, value]) => [camelCase(key), value]),
  ) as unknown as types.Diagnosis;
}

/** How hard a puzzle is for a person. Only one with exactly one solution has a rating. */
export function rate(puzzle: types.PuzzleInput, options: types.LogicOptions = {}): types.Rated {
  return call(options, REASONING, () => {
    const { handle } = new Loaded(puzzle, options);
    return toRated(1, (rating) => nf.nf_rate(context, handle, rating))[0] as types.Rated;
  });
}

/** The easiest next step from the player's digits and pencil marks. A mistake comes first. */
export function hint(puzzle: types.PuzzleInput, options: types.HintOptions = {}): types.Hinted {
  return call(options, [...REASONING, "ladder"], () => {
    setLadder(options);
    const { handle } = new Loaded(puzzle, options);
    const step = scratch(4);
    const verdict = verdicts.name(result((out) => nf.nf_hint(context, handle, step, out)));
    return { verdict, step: word(step) === NULL ? null : toStep(word(step)) };
  });
}

/** Every step of a solution. A broken puzzle gets a diagnosis. */
export function explain<P extends types.PuzzleInput>(
  puzzle: P,
  options: types.ExplainOptions = {},
): types.Explained<P> {
  return call(options, [...REASONING, "ladder", "fromGame", "onStep", "diagnose"], () => {
    setLadder(options);
    const loaded = new Loaded(puzzle, options);
    const onStep = callback("onStep", options.onStep);
    const walk = own(nf.nf_walk_new(), nf.nf_walk_free);
    const origin = options.fromGame ? FROM_GAME : FROM_GIVENS;
    result((out) => nf.nf_walk_start(context, walk, loaded.handle, origin, out));
    const steps: types.Step[] = [];
    const next = scratch(4);
    while (more(nf.nf_walk_next(context, walk, next))) {
      const step = toStep(word(next));
      steps.push(step);
      if (onStep?.(step) === false) break;
    }
    const verdict = verdicts.name(nf.nf_walk_verdict(walk));
    const wanted = options.diagnose !== false && verdict !== "unique" && verdict !== "undecided";
    const diagnosis = wanted ? diagnosisOf(loaded.handle, limitOf({})) : null;
    return { verdict, steps, grid: loaded.cells(nf.nf_walk_grid(walk)), diagnosis };
  });
}

/** Why a puzzle lacks exactly one solution, and what would mend it. */
export function diagnose(
  puzzle: types.PuzzleInput,
  options: types.LogicOptions & { limit?: number | bigint } = {},
): types.Diagnosis {
  return call(options, [...REASONING, "limit"], () =>
    diagnosisOf(new Loaded(puzzle, options).handle, limitOf(options)),
  );
}
