/** The jobs that make puzzles: by level, for a technique, and for a date. */
import * as nf from "ninefold";

import { type Game, newGame } from "../game/game";

/** "Any" level still makes a puzzle that a person can solve. */
const HARDEST_EXPERT = 6.9;

/** Up to this size, many mixes of level and rules have no puzzle, though no proof says so. */
const LARGEST_TRIED = 6;

/** Units of work: enough to have a request checked, and to make a small puzzle. */
const [CHECK, TRIAL] = [1, 300_000];

/** A technique is practised under the first of these rules that can need it. */
const PRACTICE_RULES = [[], ["jigsaw"], ["killer"], ["arrow"]];

export interface Recipe {
  level: nf.Level | "any";
  size: number;
  rules: string[];
}

/** The nearest recipe that works, and the levels and rules that may be chosen from there. */
export interface Choices {
  recipe: Recipe;
  levels: Recipe["level"][];
  rules: string[];
}

function optionsOf({ level, size, rules }: Recipe): nf.GenerateOptions {
  return {
    ...(level === "any" ? { max: HARDEST_EXPERT } : { level }),
    size,
    rules,
    symmetry: size <= 9 && rules.length === 0 ? "rotate180" : "none",
  };
}

/** How a request ends within a budget. The engine refuses at once what it knows cannot work. */
function outcome(options: nf.GenerateOptions, budget: number): "made" | "undecided" | "refused" {
  try {
    nf.generate({ ...options, seed: 1, budget });
    return "made";
  } catch (error) {
    if (!(error instanceof nf.NinefoldError)) throw error;
    return error.code === "undecided" ? "undecided" : "refused";
  }
}

function works(recipe: Recipe): boolean {
  return recipe.size <= LARGEST_TRIED
    ? outcome(optionsOf(recipe), TRIAL) === "made"
    : outcome(optionsOf(recipe), CHECK) !== "refused";
}

function canAdd(size: number, rules: string[], rule: string): boolean {
  return works({ level: "any", size, rules: [...rules, rule] });
}

/** Drops the rules that do not fit, and eases the level until it can be had. */
function nearest({ level, size, rules: wanted }: Recipe): Recipe {
  const rules = wanted.reduce<string[]>(
    (kept, rule) => (canAdd(size, kept, rule) ? [...kept, rule] : kept),
    [],
  );
  const { levels } = nf.about();
  const easier = level === "any" ? [] : levels.slice(0, levels.indexOf(level) + 1).reverse();
  return { level: easier.find((one) => works({ level: one, size, rules })) ?? "any", size, rules };
}

export function choices(wanted: Recipe): Choices {
  const recipe = nearest(wanted);
  const { size, rules } = recipe;
  const { levels, recipeRules } = nf.about();
  return {
    recipe,
    levels: [...levels.filter((level) => works({ ...recipe, level })), "any"],
    rules: recipeRules
      .map(({ name }) => name)
      .filter((rule) => rules.includes(rule) || canAdd(size, rules, rule)),
  };
}

function make(options: nf.GenerateOptions): nf.Puzzle {
  try {
    return nf.parse(nf.generate(options).puzzle);
  } catch (cause) {
    if (!(cause instanceof nf.NinefoldError)) throw cause;
    // The engine's own words speak of ratings and budgets, which the page does not offer.
    throw new Error("No such puzzle turned up. Try again, or choose an easier one.", { cause });
  }
}

export function generateMany(recipe: Recipe, count: number): nf.Puzzle[] {
  const options = optionsOf(nearest(recipe));
  return Array.from({ length: count }, () => make(options));
}

export function generate(recipe: Recipe): Game {
  return newGame(make(optionsOf(nearest(recipe))));
}

/** Classic seeds yield the same puzzles in every release, so none of these options may change. */
export function daily({
  seed,
  level,
  title,
}: {
  seed: number;
  level: nf.Level;
  title: string;
}): Game {
  return { ...newGame(make({ seed, level, symmetry: "rotate180" })), title };
}

function practiceOptions(technique: string): nf.GenerateOptions | undefined {
  return PRACTICE_RULES.map((rules) => ({ technique, rules, ladder: "human" as const })).find(
    (options) => outcome(options, CHECK) !== "refused",
  );
}

/** The techniques that a puzzle can be made to need. */
export function practicable(): string[] {
  return Object.keys(nf.about().techniques).filter(practiceOptions);
}

/** With `skip`, the game starts where the technique is needed, with every note up to date. */
export function practice({ technique, skip }: { technique: string; skip: boolean }): Game {
  const puzzle = make(practiceOptions(technique) ?? { technique });
  const title = `Practice: ${nf.about().techniques[technique] ?? technique}`;
  const onStep = (step: nf.Step) => step.technique !== technique;
  const step = skip ? nf.explain(puzzle, { ladder: "human", onStep }).steps.at(-1) : undefined;
  const game = { ...newGame({ ...puzzle, state: step?.grid }), title };
  return step ? { ...game, marks: step.candidates, allMarks: true } : game;
}
