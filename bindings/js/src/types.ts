/** What the functions take and give. Cells count from 0, row by row, and a blank holds 0. */
import type { NinefoldError } from "./errors.js";
import type {
  ClueValues,
  Form,
  Format,
  Geometry,
  HouseKind,
  Ladder,
  Level,
  MoveKind,
  MoveReason,
  Paper,
  RecipeRule,
  Rule,
  Symmetry,
  Technique,
  WritableFormat,
} from "./library-names.js";

export type * from "./library-names.js";

// ---- Names ---------------------------------------------------------------------------------

/** Editors offer the names of the union. Any string passes, since case and hyphens do not count. */
export type Named<Names extends string> = Names | (string & Record<never, never>);

/** Where techniques are asked for, each of these stands for several. */
export type TechniqueGroup =
  | "singles"
  | "locked-candidates"
  | "subsets"
  | "fish"
  | "wings"
  | "uniqueness"
  | "aligned"
  | "chains"
  | "single-digit"
  | "dynamic"
  | "cages"
  | "clues"
  | "finned-fish"
  | "alternating"
  | "als";

type Without<Text extends string, Gap extends string> = Text extends `${infer A}${Gap}${infer B}`
  ? `${A}${Without<B, Gap>}`
  : Text;

/** What counts in a name. */
type Letters<Text extends string> = Lowercase<Without<Without<Without<Text, " ">, "-">, "_">>;

/** The parts of a text that are none of the names. Text that is not known until it runs has none. */
type Misspelt<Text extends string, Names extends string> = Text extends `${infer A},${infer B}`
  ? Misspelt<A | B, Names>
  : Partial<Record<Text, true>> extends Record<Text, true | undefined>
    ? never
    : Letters<`${Text}`> extends Letters<Names> | ""
      ? never
      : Text;

/** Any string, unless `Text` has a slip. The template lets `Text` be inferred from literals alone. */
type Spelt<Names extends string, Text extends string> =
  Names | ([Misspelt<Text, Names>] extends [never] ? Named<`${Text}`> : never);

/** One name or several, as a list or between commas. A call infers `Text`, and so finds a slip. */
export type NameList<Names extends string, Text extends string = Named<Names>> =
  Spelt<Names, Text> | readonly Spelt<Names, Text>[];

/** A whole number from 0, or text such as a date. Text of digits alone is that number. */
export type Seed = number | bigint | string;

/** `solved`: uniqueness was not asked. `invalid`: givens clash. `undecided`: a limit was hit. */
export type Verdict = "unique" | "multiple" | "solved" | "unsolvable" | "invalid" | "undecided";

export interface RuleDetails {
  name: Rule;
  /** What it asks, in words. */
  rule: string;
  /** Whether it comes with regions or cages, so that its name alone cannot add it to a puzzle. */
  hasData: boolean;
}

export interface LegendEntry {
  /** That of its kind of clue, or else the rule's own. */
  name: ClueName | Rule;
  rule: string;
  /** A sample of its clue, 120 by 40 units, if it has clues. */
  svg: string | null;
}

export interface ClueKind {
  name: ClueName;
  /** Its field in the line form. */
  field: string;
  /** What each clue of the kind asks, in words. */
  rule: string;
  /** How its cells lie. */
  geometry: Geometry;
  /** If not, the value of each clue is 0. */
  hasValue: boolean;
  /** Whether a clue that states no value gets the usual one. */
  hasDefault: boolean;
  /** A numeral is 10, written X, or 5, written V. A list is up to four `values`. */
  valueForm: "number" | "numeral" | "list";
}

export interface About {
  version: string;
  rules: Rule[];
  ruleDetails: RuleDetails[];
  clueKinds: ClueKind[];
  /** The rules that `generate` takes, and what each asks. */
  recipeRules: { name: Named<RecipeRule>; rule: string }[];
  levels: Level[];
  /** Each technique's title, by its name. */
  techniques: Record<string, string>;
  ladders: Ladder[];
  symmetries: Symmetry[];
  formats: WritableFormat[];
}

// ---- Puzzles -------------------------------------------------------------------------------

export interface Cage {
  /** 0 asks only that the values differ. */
  sum: number;
  cells: number[];
}

export type ClueName = keyof ClueValues;

/** A rule about some cells. Their order may matter. */
export interface Clue {
  kind: ClueName;
  value: number;
  /** What a quadruple lists. */
  values?: number[];
  cells: number[];
}

/** A clue to add to a puzzle. Each kind has its own type, which says what value it takes. */
export type NewClue = {
  [Kind in ClueName]: { kind: Kind; cells: ArrayLike<number> } & ClueValues[Kind];
}[ClueName];

export interface Warned {
  /** Why the puzzle may have a rule that was not read, such as one told only in words. Show it. */
  warning?: string;
}

/** A puzzle as plain data, which can be stored, changed and posted to a worker. */
export interface Puzzle extends Warned {
  size: number;
  box: [rows: number, columns: number];
  rules: Rule[];
  /** A character for each value. */
  symbols: string;
  givens: number[];
  /** A jigsaw's region for each cell, from 0; or 255 for a cell in none. */
  regions?: number[];
  cages?: Cage[];
  /** The clues other than cages. */
  clues?: Clue[];
  /** A game in progress: the givens and the player's digits. Solving ignores it. */
  state?: number[];
  /** The values that each cell may take. Solving honours them. */
  candidates?: number[][];
}

export type PuzzleFields = Partial<Omit<Puzzle, "givens" | "clues">> & {
  givens: ArrayLike<number>;
  clues?: readonly NewClue[] | readonly Clue[];
};

/** The same with text for cells, as `generate` gives it. Text of givens brings its rules along. */
export type TextFields = Omit<PuzzleFields, "givens" | "state"> & {
  givens: string | ArrayLike<number>;
  state?: string | ArrayLike<number>;
};

type Rows<Cell> = readonly (readonly Cell[])[];

/** Text in any layout; rows of numbers or of symbols; flat cells; or an object. */
export type PuzzleInput =
  | string
  | Uint8Array
  | readonly number[]
  | Rows<number | null>
  | Rows<string>
  | PuzzleFields
  | TextFields;

/** A grid's cells, in the kind of the input `P`. */
export type CellsLike<P> = P extends string
  ? string
  : P extends Uint8Array
    ? Uint8Array
    : P extends Rows<string>
      ? string[][]
      : P extends Rows<number | null>
        ? number[][]
        : number[];

/** A puzzle, in the kind of the input `P`. A string is in the line form. */
export type PuzzleLike<P> = P extends TextFields ? Puzzle : CellsLike<P>;

/** One record of a text. It has either a puzzle or an error. */
export type PuzzleRecord = {
  /** From 1: where the puzzle starts, or where its fault is. */
  line: number;
  column: number;
  /** A proposed answer that stood beside the puzzle. */
  answer: number[] | null;
  /** What else came with it, such as a data set's other columns. */
  fields: Record<string, string>;
} & ({ puzzle: Puzzle; error: null } | { puzzle: null; error: NinefoldError });

// ---- Options -------------------------------------------------------------------------------

export interface WarningOptions {
  /**
   * Hears each puzzle's warning, with its index if there are many. Without it, a warning that the
   * result has no place for goes to `console.warn`.
   */
  onWarning?: (message: string, index?: number) => unknown;
}

/** These override what would be detected. */
export interface ReadOptions extends WarningOptions {
  /** Added to the puzzle's own. */
  rules?: Rule | readonly Rule[];
  box?: readonly [rows: number, columns: number];
  /** A character for each value, such as "0123456789ABCDEF". */
  symbols?: string;
  format?: Format;
  /** Which column or key of a data set holds the puzzle: a name, or a number from 1. */
  column?: string | number;
}

export interface FileOptions extends ReadOptions {
  /** Of bytes, such as "windows-1251". UTF-8, UTF-16 and UTF-32 need none. */
  encoding?: string;
}

export interface RecordOptions extends FileOptions {
  /** Which column or key holds the answer. */
  answerColumn?: string | number;
  /** The most records; all by default. */
  limit?: number;
  /** Says which records to keep, by their number from 0. The others cost little time or memory. */
  filter?: (index: number) => boolean;
}

/** A call that reaches any limit gives the verdict `undecided`. */
export interface Limits {
  /** The most work for each puzzle; a unit is about one guess. */
  budget?: number | bigint;
  /** The most milliseconds for the whole call. */
  timeout?: number;
  /** The most seconds for each puzzle. */
  timeoutSeconds?: number;
}

export interface KeysOnlyOptions {
  /** Take a puzzle that has a warning by the rules that were read, whatever comes of that. */
  keysOnly?: boolean;
}

export type VerdictOptions = Limits & KeysOnlyOptions;

export interface ValidateOptions extends ReadOptions, KeysOnlyOptions {
  algorithm?: "auto" | "scan" | "sets";
  /** Check the player's digits too, which are the puzzle's `state`. */
  fromGame?: boolean;
}

export type LogicOptions = ReadOptions & VerdictOptions;

interface SearchOptions extends LogicOptions {
  algorithm?: "auto" | "backtrack" | "candidates" | "fewest" | "propagate";
}

export interface SolveOptions extends SearchOptions {
  /** Stop at any solution, with the verdict `solved`. */
  any?: boolean;
}

export interface CountOptions extends SearchOptions {
  /** The most solutions: 1000 by default; 0 or Infinity for all. */
  limit?: number | bigint;
}

export interface TraceOptions extends LogicOptions {
  /** For `fewest` and `propagate`, see `ReasonedTraceOptions`. */
  algorithm?: "auto" | "backtrack" | "candidates";
  /** The most moves: a million by default unless `onMove` is given, 0 for all. */
  limit?: number | bigint;
  /** Takes each move in place of `moves`, and may return false to stop. */
  onMove?: (move: Move) => unknown;
}

/** For a trace by any algorithm, whose moves may therefore be dead ends. */
export interface ReasonedTraceOptions
  extends SearchOptions, Omit<TraceOptions, "algorithm" | "onMove"> {
  onMove?: (move: ReasonedMove) => unknown;
}

export interface LanguageOptions {
  /** The language of the words: "en", or "zh" for Simplified Chinese. Errors stay in English. */
  lang?: string;
}

interface WalkOptions extends LogicOptions, LanguageOptions {
  /**
   * The order in which techniques are tried: that of ratings, or that in which people learn. The
   * default is the second for a game, and otherwise the first.
   */
  ladder?: Ladder;
}

export interface HintOptions<T extends string = Named<Technique>> extends WalkOptions {
  /** Look only for these techniques or groups. */
  technique?: NameList<Technique | TechniqueGroup, T>;
}

export interface HintsOptions<T extends string = Named<Technique>>
  extends HintOptions<T>, Pick<ExplainOptions, "onStep"> {
  /** Give the steps to the next digit, without the removals that it does not need. */
  untilDigit?: boolean;
}

export interface ExplainOptions extends WalkOptions {
  /** Start from the player's digits and pencil marks, as `hint` does. */
  fromGame?: boolean;
  /** Sees each step as it is found, and may return false to stop. */
  onStep?: (step: Step) => unknown;
  /** False leaves out the diagnosis, which is slow on a large, sparse grid. */
  diagnose?: boolean;
}

export interface ShuffleOptions extends LogicOptions {
  /** Random by default. */
  seed?: Seed;
  index?: number | bigint;
}

export type Removal = "givens" | "clues" | "all";

export interface MinimizeOptions extends LogicOptions {
  symmetry?: Symmetry;
  /** Picks the order of removal; 0 by default. */
  seed?: Seed;
}

export interface CanonicalOptions extends LogicOptions {
  form?: Form;
  /** "solution" gives the form of the puzzle's one solution. */
  by?: "puzzle" | "solution";
}

export interface GenerateOptions<
  T extends string = Named<Technique>,
  R extends string = Named<RecipeRule>,
>
  extends Limits, Pick<ReadOptions, "box"> {
  /** Any of `about().recipeRules`, as a list or between commas. */
  rules?: NameList<RecipeRule, R>;
  /** Random by default. */
  seed?: Seed;
  /** Which of the seed's puzzles, from 0. */
  index?: number | bigint;
  size?: number;
  /** Of the pattern of givens and clues, but not of a jigsaw's regions. */
  symmetry?: Symmetry;
  /** Null leaves an end open. */
  clues?: number | readonly [fewest: number | null, most: number | null];
  /**
   * One level, or several that the indices take in turn: "easy,hard" or "easy:3,hard:1". Separate
   * calls with one seed share their solutions, even at different levels.
   */
  level?: Level | `${Level}${"," | ":"}${string}` | readonly Level[];
  /** The lowest rating, such as 7.2. */
  min?: number;
  /** The highest rating. */
  max?: number;
  /** One of these is to be the hardest needed. */
  technique?: NameList<Technique | TechniqueGroup, T>;
  /** That on which the technique is needed. Levels are those of `rate` on either. */
  ladder?: Ladder;
  /** Make solved grids. */
  full?: boolean;
  /** Only puzzles with no given to spare, whatever the level or the symmetry. */
  minimal?: boolean;
}

export interface DrawOptions extends ReadOptions, LanguageOptions {
  /** Digits beside the givens, such as a solution. */
  cells?: PuzzleInput | null;
  /** Pencil marks. */
  candidates?: Rows<number>;
  /** Cells to point out. */
  marked?: readonly number[];
  /** A step from `hint` or `explain`. */
  step?: Step | null;
}

export interface BookletEntry {
  puzzle: PuzzleInput;
  /** A word or two to print above it. */
  level?: string;
  /** Printed at the back. */
  solution?: PuzzleInput | null;
}

export interface BookletOptions extends WarningOptions {
  /** The inside of a book for a printer, with a title page, contents and chapters. */
  book?: boolean;
  /** A name, or a size such as "6x9" or "148x210mm". */
  paper?: Paper | (string & {});
  perPage?: 1 | 2 | 4 | 6;
  solutionsPerPage?: number;
  largePrint?: boolean;
  title?: string;
  subtitle?: string;
  author?: string;
  copyright?: string;
  footer?: string;
  /** The name of a family. */
  font?: string;
  firstNumber?: number;
  /** The language of the printed words: "en" or "zh". */
  lang?: string;
  /** Texts of your own for them, by key: `{ contents: "Inhalt" }`. */
  words?: Readonly<Record<string, string>>;
  /** From easy up, or by level. */
  levelNames?: readonly string[] | Readonly<Partial<Record<Level, string>>>;
}

// ---- Results of searching ------------------------------------------------------------------

export interface House {
  kind: HouseKind;
  /** From 0. */
  index: number;
}

/** The first broken rule. */
export interface Fault {
  kind: "repeat" | "sum" | "blank" | "given" | "candidate" | "clue" | "unreadable";
  house: House | null;
  /** Of the kind "clue": which clue, counting from 0 among those of its own kind. */
  clue?: { kind: string; index: number };
  value: number;
  cells: number[];
  /** The cells of this fault and of every other. */
  marked: number[];
  /** "5 twice in row 1: r1c1 r1c7" */
  message: string;
}

export interface Validation extends Warned {
  valid: boolean;
  fault: Fault | null;
}

export interface Verification extends Warned {
  correct: boolean;
  fault: Fault | null;
  /** Of the puzzle's blanks, those that are right, from 0 to 1. */
  share: number;
}

/** What a textbook algorithm did. */
export interface Work {
  placements: number;
  undos: number;
  /** The cells and sets that it looked at. */
  checks: number;
  /** Only from `fewest` and `propagate`. */
  guesses?: number;
}

export interface Solved<P> extends Warned {
  verdict: Verdict;
  /** Of a classic 9x9's several solutions, the smallest. */
  solution: CellsLike<P> | null;
  /** Only if an `algorithm` was chosen. */
  work?: Work;
}

export interface AllSolved<P> extends Warned {
  verdict: Verdict;
  solutions: CellsLike<P>[];
}

export interface Counted extends Warned {
  verdict: Verdict;
  count: number;
  /** False if the count means "at least". */
  exact: boolean;
}

export interface Candidate {
  cell: number;
  value: number;
}

export interface Move extends Candidate {
  kind: "place" | "undo";
  /** How many of the search's own digits lie beneath this one. */
  depth: number;
  /** The checks made so far. */
  checks: number;
}

/**
 * Only `fewest` and `propagate` report dead ends and give reasons. At a dead end, `value` is 0 if a
 * cell has no candidate, and `cell` is -1 if a value has no place in a house.
 */
export interface ReasonedMove extends Omit<Move, "kind"> {
  kind: MoveKind;
  reason?: MoveReason;
  /** Where the value has one place, or none. */
  house?: House;
}

export interface Trace<P, M = Move> extends Solved<P> {
  work: Work;
  moves: M[];
}

// ---- Results of reasoning ------------------------------------------------------------------

export interface Rating {
  /** The hardest step. For a classic 9x9 the scale is Sudoku Explainer's. */
  er: number;
  /** The hardest step as far as the first placement. */
  ep: number;
  /** The first step. */
  ed: number;
  level: Level;
  technique: Named<Technique>;
  givens: number;
  /** How many steps used each technique. */
  techniques: Record<string, number>;
}

export interface Rated extends Warned {
  verdict: Verdict;
  rating: Rating | null;
}

/** If `from` is true (on) or false, then so is `to`. */
export interface Link {
  chain: number;
  from: Candidate & { on: boolean };
  to: Candidate & { on: boolean };
  house?: House;
  via?: string;
}

export interface Step {
  /** "naked-pair" */
  technique: Named<Technique>;
  /** "Naked pair" */
  title: string;
  rating: number;
  /** Where to look, without the answer. */
  nudge: string;
  text: string;
  /** Of a unique rectangle, unique loop or BUG: 1 to 4. Else 0. */
  type: number;
  /** Of dynamic chains: 1 if they use patterns, 2 to 5 if other chains. Else 0. */
  nesting: number;
  placements: Candidate[];
  eliminations: Candidate[];
  /** The pattern lies in the base houses, and acts on the others. */
  houses: (House & { base: boolean })[];
  cells: number[];
  marks: Candidate[];
  links: Link[];
  /** The clues that it rests on, if any, each counted from 0 among those of its own kind. */
  clues?: { kind: string; index: number }[];
  /** The marks that play a part of their own, if any. Each kind of part counts its own from 0. */
  parts?: (Candidate & { kind: "fin" | "color" | "set" | "group"; number: number })[];
  /** The cells before the step. */
  grid: number[];
  candidates: number[][];
}

export interface Hinted extends Warned {
  verdict: Verdict;
  /** Null if the puzzle has no solution, the game is won, or the techniques asked for have none. */
  step: Step | null;
}

export interface Hints extends Warned {
  verdict: Verdict;
  steps: Step[];
}

export interface Explained<P> extends Warned {
  verdict: Verdict;
  steps: Step[];
  /** The cells after the last step. */
  grid: CellsLike<P>;
  /** What is wrong, if the puzzle has no solution or several. */
  diagnosis: Diagnosis | null;
}

/** A cell's new given, or 0 to take it away, and the verdict afterwards. */
export interface Edit extends Candidate {
  verdict: Verdict;
}

/** A new sum for one of a puzzle's `cages`, by its index, and the verdict afterwards. */
export interface CageEdit {
  cage: number;
  sum: number;
  verdict: Verdict;
}

/** A clue that could be the slip. */
export interface ClueSuspect {
  /** As a person would find it: "the thermometer from r1c1 to r1c4". */
  name: string;
  kind: string;
  /** Among the puzzle's clues of that kind, from 0. */
  index: number;
  cells: number[];
  /** The puzzle's verdict without it. */
  without: Verdict;
  /** Clues to put in its place, each of which leaves exactly one solution. */
  repairs: (Clue & { change: "value" | "reverse" | "kind" | "move" | "reshape" })[];
}

export interface Diagnosis extends Warned {
  verdict: Verdict;
  /** False if a limit was hit: what is reported holds, but may not be all. */
  complete: boolean;
  /** The explanation, a sentence a line. */
  text: string;
  /** The givens that cannot stand together, or the cells where two solutions differ. */
  cells: number[];
  /** Each change of one given that makes the puzzle solvable, or leaves one of several solutions. */
  repairs: Edit[];
  /** The givens that could be the slip, the likeliest first. */
  suspects: number[];
  /** The givens that were too hard to rule out. */
  unchecked: number[];
  /** As `repairs`, for the sum of one cage. */
  cageRepairs: CageEdit[];
  /** The clues that could be the slip, the likeliest first. */
  clueSuspects: ClueSuspect[];
  /** If cages cover the grid, what they add up to and what they should; else both 0. */
  cageTotal: number;
  gridTotal: number;
  /** Givens that, added together, leave only the first solution. */
  additions: Edit[];
  count: number;
  /** Whether the count means "at least". */
  more: boolean;
  /** Up to two. */
  solutions: string[];
}

// ---- Results of generating -----------------------------------------------------------------

export interface Generated {
  /** In the line form, with any rules, regions and cages. */
  puzzle: string;
  solution: string;
  /** The seed that makes this puzzle again. */
  seed: number | bigint;
}

export interface Minimized<P> extends Warned {
  verdict: Verdict;
  puzzle: PuzzleLike<P>;
}

export interface TrueCandidates extends Warned {
  verdict: Verdict;
  /** Null unless the verdict is "unique" or "multiple". */
  candidates: number[][] | null;
}

/** Each is spare by itself. The lists are empty unless the verdict is "unique". */
export interface Spares extends Warned {
  verdict: Verdict;
  /** If not, the budget or the timeout ran out, and more may be spare. */
  complete: boolean;
  givens: { cell: number; value: number; name: string }[];
  /** The index counts among the clues of that kind, and the name is as a person would say it. */
  clues: (Clue & { index: number; name: string })[];
}

export interface Minimality extends Warned {
  verdict: Verdict;
  minimal: boolean;
}

// ---- Bulk calls ----------------------------------------------------------------------------

/** Boards laid end to end, a byte a cell; or a string for each. */
export type Boards = Uint8Array | readonly string[];
export type BoardsLike<B> = B extends Uint8Array ? Uint8Array : string[];
export type SolutionsLike<B> = B extends Uint8Array ? Uint8Array : (string | null)[];

/** The size and rules that bare cells share: classic 9x9 by default. */
export interface ShapeOptions extends Pick<ReadOptions, "box" | "rules" | "symbols" | "onWarning"> {
  size?: number;
  /** A puzzle that lends its size, rules, regions and clues. */
  shape?: PuzzleInput;
}

export interface BoardWarning {
  /** Which board, from 0. */
  index: number;
  message: string;
}

/** `warning` is that of the option `shape`. */
export interface ManyWarned extends Warned {
  /** Only if some boards have one. */
  warnings?: BoardWarning[];
}

export interface ManySolved<B> extends ManyWarned {
  verdicts: Verdict[];
  /** A board with none has zeros, or null in a list. */
  solutions: SolutionsLike<B>;
}

export interface ManyScored extends ManyWarned {
  correct: boolean[];
  share: number[];
}

export interface OrderedDigit {
  cell: number;
  value: number;
  /** Of the step that placed the digit. */
  technique: string;
  /** The hardest technique since the digit before, as most only remove candidates. */
  hardest: string;
  /** Of that hardest step. */
  rating: number;
}

export interface SolveOrder {
  verdict: Verdict;
  digits: OrderedDigit[];
}

export interface ManyCounted extends ManyWarned {
  verdicts: Verdict[];
  counts: number[];
}

export interface ManyGenerated {
  boards: Uint8Array;
  solutions: Uint8Array;
  seed: number | bigint;
}

export interface ManyMinimized<B> extends ManyWarned {
  verdicts: Verdict[];
  boards: BoardsLike<B>;
}
