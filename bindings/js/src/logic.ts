/** Solving as a person would: ratings, hints, explanations, and what is wrong with a puzzle. */
import { call, check, context, DECIDING, json, more, result, written } from "./call.js";
import { callback, refuse } from "./errors.js";
import { listening } from "./host.js";
import { own, putText, scratch, word } from "./memory.js";
import { ladders, techniques, verdicts } from "./names.js";
import { nf, NULL, type Pointer, type Status } from "./native.js";
import { Loaded } from "./puzzle.js";
import { joinNames, READING } from "./reader.js";
import { limitOf } from "./search.js";
import type * as types from "./types.js";

const OPTION_LADDER = 6;
const DETAIL_GRID = 2;
const FROM_GIVENS = 0;
const FROM_GAME = 1;
const UNTIL_DIGIT = 2;
const REASONING = [...READING, ...DECIDING];
const EXPLAINING = [...REASONING, "lang"];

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

function toStep(step: Pointer): types.Step {
  return json((out) => nf.nf_step_json(context, step, DETAIL_GRID, out)) as types.Step;
}

/** Makes the walk's steps, and hands each to `take` until that returns false. */
type Stepper = (walk: Pointer, take: (step: Pointer) => boolean) => void;

const takeSteps: Stepper = (walk, take) => {
  const next = scratch(4);
  while (more(nf.nf_walk_next(context, walk, next)) && take(word(next)));
};

function listSteps(names: types.HintOptions["technique"]): Stepper {
  const text = joinNames("technique", names ?? "");
  const room = techniques.table.size;
  const list = scratch(4 * room);
  const count =
    text && result((out) => nf.nf_parse_technique_list(context, ...putText(text), list, room, out));
  return (walk, step) => {
    const found = nf.host_step_fn();
    check(listening({ step }, () => nf.nf_walk_list(context, walk, list, count || 0, found, NULL)));
  };
}

export function chooseLadder(ladder: types.Ladder | undefined): void {
  check(nf.nf_set_option(context, OPTION_LADDER, BigInt(ladders.value("ladder", ladder))));
}

function walked(
  { handle }: Loaded<types.PuzzleInput>,
  { ladder, onStep }: Pick<types.ExplainOptions, "ladder" | "onStep">,
  origin: number,
  stepper: Stepper,
) {
  const goesOn = callback("onStep", onStep);
  chooseLadder(ladder);
  const walk = own(nf.nf_walk_new(), nf.nf_walk_free);
  result((out) => nf.nf_walk_start(context, walk, handle, origin, out));
  const steps: types.Step[] = [];
  stepper(walk, (lent) => {
    const step = toStep(lent);
    steps.push(step);
    return goesOn?.(step) !== false;
  });
  return { verdict: verdicts.name(nf.nf_walk_verdict(walk)), steps, grid: nf.nf_walk_grid(walk) };
}

function camelCase(key: string): string {
  return key.replace(/_(.)/g, (_, letter: string) => letter.toUpperCase());
}

function diagnosisOf(handle: Pointer, limit: bigint): types.Diagnosis {
  const diagnosis = result((out) => nf.nf_diagnose(context, handle, limit, out));
  const facts = json((out) => nf.nf_diagnosis_json(context, diagnosis, out));
  const text = written((out) => nf.nf_write_diagnosis(context, diagnosis, out)).trimEnd();
  const entries = Object.entries({ clue_suspects: [], ...(facts as object), text });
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
export function hint<T extends string>(
  puzzle: types.PuzzleInput,
  options: types.HintOptions<T> = {},
): types.Hinted {
  return call(options, [...EXPLAINING, "ladder", "technique"], () => {
    const stepper = options.technique === undefined ? takeSteps : listSteps(options.technique);
    const first = { ...options, onStep: () => false };
    const { verdict, steps } = walked(new Loaded(puzzle, options), first, FROM_GAME, stepper);
    return { verdict, step: steps[0] ?? null };
  });
}

/** Every step on the board, simplest first; or the steps that lead to the next digit. */
export function hints<T extends string>(
  puzzle: types.PuzzleInput,
  options: types.HintsOptions<T> = {},
): types.Hints {
  return call(options, [...EXPLAINING, "ladder", "technique", "untilDigit", "onStep"], () => {
    const { technique, untilDigit } = options;
    if (untilDigit && technique !== undefined)
      refuse("technique and untilDigit cannot go together");
    const loaded = new Loaded(puzzle, options);
    const { verdict, steps } = untilDigit
      ? walked(loaded, options, UNTIL_DIGIT, takeSteps)
      : walked(loaded, options, FROM_GAME, listSteps(technique));
    return { verdict, steps };
  });
}

/** Every step of a solution. A broken puzzle gets a diagnosis. */
export function explain<P extends types.PuzzleInput>(
  puzzle: P,
  options: types.ExplainOptions = {},
): types.Explained<P> {
  return call(options, [...EXPLAINING, "ladder", "fromGame", "onStep", "diagnose"], () => {
    const loaded = new Loaded(puzzle, options);
    const origin = options.fromGame ? FROM_GAME : FROM_GIVENS;
    const { verdict, steps, grid } = walked(loaded, options, origin, takeSteps);
    const wanted = options.diagnose !== false && verdict !== "unique" && verdict !== "undecided";
    const diagnosis = wanted ? diagnosisOf(loaded.handle, limitOf({})) : null;
    return { verdict, steps, grid: loaded.cells(grid), diagnosis };
  });
}

/** Why a puzzle lacks exactly one solution, and what would mend it. */
export function diagnose(
  puzzle: types.PuzzleInput,
  options: types.LogicOptions & types.LanguageOptions & { limit?: number | bigint } = {},
): types.Diagnosis {
  return call(options, [...EXPLAINING, "limit"], () =>
    diagnosisOf(new Loaded(puzzle, options).handle, limitOf(options)),
  );
}
