/**
 * The functions of `ninefold.h`, `host.c` and `structs.c` that the package calls. Each WebAssembly
 * module exports the interfaces that CMakeLists.txt names for it, so they hold nothing unused.
 */

export type Pointer = number;
export type Status = number;

export const NULL = 0;
export const OK = 0;
export const END = 1;

type P = Pointer;
type N = number;
type Flag = number;

/** What every module has. */
// prettier-ignore
interface Common {
  readonly memory: { readonly buffer: ArrayBuffer };
  readonly _initialize: () => void;
  malloc: (size: N) => P;
  free: (block: P) => void;
  host_poll_fn: () => P;
  nf_name_matches: (text: P, length: N, name: P) => Flag;
  nf_context_new: () => P;
  nf_error_message: (context: P) => P;
  nf_set_option: (context: P, option: N, value: bigint) => Status;
  nf_algorithm_name: (algorithm: N) => P;
  nf_resume: (context: P) => void;
  nf_set_poll: (context: P, poll: P, user: P) => void;
  nf_buffer_new: () => P;
  nf_buffer_clear: (buffer: P) => void;
  nf_buffer_text: (buffer: P) => P;
  nf_buffer_length: (buffer: P) => N;
  nf_puzzle_new: () => P;
  nf_puzzle_free: (puzzle: P) => void;
  nf_puzzle_size: (puzzle: P) => N;
  nf_puzzle_warning: (puzzle: P) => P;
  nf_puzzle_json: (context: P, puzzle: P, out: P) => Status;
  nf_write_line: (context: P, puzzle: P, out: P) => Status;
  nf_verdict_name: (verdict: N) => P;
}

/** What `ninefold/core` has too. */
// prettier-ignore
interface Core {
  fault_marks: (fault: P) => P;
  nf_parse: (context: P, text: P, length: N, puzzle: P) => Status;
  nf_puzzle_reset: (context: P, puzzle: P, size: N, boxRows: N, boxColumns: N) => Status;
  nf_puzzle_set_givens: (context: P, puzzle: P, cells: P, count: N) => Status;
  nf_puzzle_givens: (puzzle: P) => P;
  nf_puzzle_set_state: (context: P, puzzle: P, cells: P, count: N) => Status;
  nf_puzzle_set_symbols: (context: P, puzzle: P, symbols: P, count: N) => Status;
  nf_puzzle_symbols: (puzzle: P) => P;
  nf_puzzle_set_warning: (context: P, puzzle: P, text: P, length: N) => Status;
  nf_puzzle_rules: (puzzle: P) => N;
  nf_fault_json: (context: P, fault: P, out: P) => Status;
  nf_validate_game: (context: P, puzzle: P, fault: P) => Status;
  nf_validate: (context: P, puzzle: P, fault: P) => Status;
  nf_solve: (context: P, puzzle: P, solution: P, capacity: N, verdict: P) => Status;
  nf_count: (context: P, puzzle: P, limit: bigint, solutions: P, verdict: P) => Status;
  nf_write_cells: (context: P, puzzle: P, cells: P, count: N, out: P) => Status;
  nf_recipe_new: () => P;
  nf_recipe_free: (recipe: P) => void;
  nf_recipe_set_text: (context: P, recipe: P, name: P, text: P, length: N) => Status;
  nf_puzzle_state: (puzzle: P) => P;
  nf_recipe_get: (recipe: P, setting: N) => bigint;
  nf_generate: (context: P, recipe: P, index: bigint, puzzle: P, solution: P, capacity: N, rating: P, verdict: P) => Status;
}

/** The rest of the main module. */
// prettier-ignore
interface Main {
  host_move_fn: () => P;
  host_solution_fn: () => P;
  host_step_fn: () => P;

  record_line: (record: P) => N;
  record_column: (record: P) => N;
  record_status: (record: P) => Status;
  record_error: (record: P) => P;
  record_puzzle: (record: P) => P;
  record_answer: (record: P) => P;
  record_field_count: (record: P) => N;
  record_field_name: (record: P, index: N) => P;
  record_field_value: (record: P, index: N) => P;
  move_cell: (move: P) => N;
  move_value: (move: P) => N;
  move_depth: (move: P) => N;
  move_kind: (move: P) => N;
  move_reason: (move: P) => N;
  move_house_kind: (move: P) => N;
  move_house_index: (move: P) => N;
  clue_kind_name: (kind: P) => P;
  clue_kind_field: (kind: P) => P;
  clue_kind_rule: (kind: P) => P;
  clue_kind_geometry: (kind: P) => N;
  clue_kind_has_value: (kind: P) => Flag;
  clue_kind_has_default: (kind: P) => Flag;
  clue_kind_value_form: (kind: P) => N;
  rating_verdict: (rating: P) => N;
  rating_bytes: () => N;
  view_new: (puzzle: P, cells: P, candidates: P, marks: P, step: P) => P;
  step_new: (technique: N, size: N, grid: P, candidates: P, cells: P, cellCount: N, capacity: N) => P;
  step_add_placement: (step: P, cell: N, value: N) => void;
  step_add_elimination: (step: P, cell: N, value: N) => void;
  step_add_mark: (step: P, cell: N, value: N) => void;
  step_add_house: (step: P, kind: N, index: N, isBase: Flag) => void;
  step_add_part: (step: P, kind: N, number: N, cell: N, value: N) => void;
  step_add_clue: (step: P, kind: P, index: N) => void;
  step_add_link: (step: P, chain: N, fromCell: N, fromValue: N, fromOn: Flag, toCell: N, toValue: N, toOn: Flag, house: N, houseIndex: N) => void;

  nf_version: () => P;
  nf_move_kind_name: (kind: N) => P;
  nf_move_reason_name: (reason: N) => P;
  nf_get_counter: (context: P, counter: N) => bigint;

  nf_puzzle_copy: (to: P, from: P) => Status;
  nf_puzzle_box_rows: (puzzle: P) => N;
  nf_puzzle_box_columns: (puzzle: P) => N;
  nf_puzzle_set_candidates: (context: P, puzzle: P, masks: P, count: N) => Status;
  nf_puzzle_candidates: (puzzle: P) => P;
  nf_rule_name: (rule: N) => P;
  nf_rule_sentence: (rule: N) => P;
  nf_rule_has_data: (rule: N) => Flag;
  nf_parse_rules: (context: P, text: P, length: N, rules: P) => Status;
  nf_puzzle_set_rules: (context: P, puzzle: P, rules: N) => Status;
  nf_puzzle_set_regions: (context: P, puzzle: P, regions: P, count: N) => Status;
  nf_puzzle_add_cage: (context: P, puzzle: P, sum: N, cells: P, count: N) => Status;
  nf_geometry_name: (geometry: N) => P;
  nf_clue_kind_at: (index: N) => P;
  nf_parse_clue_kind: (context: P, text: P, length: N, kind: P) => Status;
  nf_puzzle_add_clue: (context: P, puzzle: P, kind: P, value: N, cells: P, count: N) => Status;
  nf_legend_json: (context: P, puzzle: P, out: P) => Status;
  nf_write_rules: (context: P, puzzle: P, out: P) => Status;
  nf_house_kind_name: (kind: N) => P;
  nf_candidates: (context: P, puzzle: P, masks: P, capacity: N) => Status;
  nf_verify: (context: P, puzzle: P, answer: P, count: N, fault: P) => Status;
  nf_validate_many: (context: P, shape: P, boards: P, count: N, valid: P) => Status;
  nf_verify_many: (context: P, shape: P, boards: P, answers: P, count: N, correct: P) => Status;
  nf_parse_answer: (context: P, puzzle: P, text: P, length: N, answer: P, capacity: N) => Status;
  nf_score: (context: P, puzzle: P, answer: P, count: N, share: P) => Status;
  nf_score_many: (context: P, shape: P, boards: P, answers: P, count: N, shares: P) => Status;

  nf_solve_many: (context: P, shape: P, boards: P, count: N, solutions: P, verdicts: P) => Status;
  nf_count_many: (context: P, shape: P, boards: P, count: N, limit: bigint, solutions: P, verdicts: P) => Status;
  nf_enumerate: (context: P, puzzle: P, found: P, user: P, verdict: P) => Status;
  nf_trace: (context: P, puzzle: P, moved: P, user: P, solution: P, capacity: N, verdict: P) => Status;

  nf_format_name: (format: N) => P;
  nf_format_writable: (format: N) => Flag;
  nf_parse_format: (context: P, text: P, length: N, format: P) => Status;
  nf_reader_new: () => P;
  nf_reader_free: (reader: P) => void;
  nf_reader_set_format: (context: P, reader: P, format: N) => Status;
  nf_reader_set_symbols: (context: P, reader: P, symbols: P, length: N) => Status;
  nf_reader_set_box: (context: P, reader: P, rows: N, columns: N) => Status;
  nf_reader_set_column: (context: P, reader: P, column: P, length: N) => Status;
  nf_reader_set_answer_column: (context: P, reader: P, column: P, length: N) => Status;
  nf_reader_set_rules: (context: P, reader: P, rules: N) => Status;
  nf_reader_keep_fields: (context: P, reader: P, keep: Flag) => Status;
  nf_reader_set_encoding: (context: P, reader: P, name: P, length: N) => Status;
  nf_reader_open_text: (context: P, reader: P, text: P, length: N) => Status;
  nf_read: (context: P, reader: P, record: P) => Status;
  nf_read_many: (context: P, reader: P, boards: P, answers: P, capacity: N, count: P, line: P) => Status;
  nf_write_many: (context: P, shape: P, boards: P, count: N, out: P) => Status;
  nf_writer_new: () => P;
  nf_writer_free: (writer: P) => void;
  nf_writer_begin: (context: P, writer: P, format: N, fields: P, count: N, out: P) => Status;
  nf_writer_put: (context: P, writer: P, puzzle: P, fields: P, count: N, out: P) => Status;
  nf_writer_end: (context: P, writer: P, out: P) => Status;

  nf_technique_name: (technique: N) => P;
  nf_parse_technique_list: (context: P, text: P, length: N, techniques: P, capacity: N, count: P) => Status;
  nf_technique_title: (technique: N) => P;
  nf_parse_language: (context: P, text: P, length: N, language: P) => Status;
  nf_part_kind_name: (kind: N) => P;
  nf_ladder_name: (ladder: N) => P;
  nf_level_name: (level: N) => P;
  nf_rate: (context: P, puzzle: P, rating: P) => Status;
  nf_rate_many: (context: P, shape: P, boards: P, count: N, ratings: P) => Status;
  nf_rating_json: (context: P, rating: P, out: P) => Status;
  nf_step_json: (context: P, step: P, detail: N, out: P) => Status;
  nf_walk_new: () => P;
  nf_walk_free: (walk: P) => void;
  nf_walk_start: (context: P, walk: P, puzzle: P, origin: N, verdict: P) => Status;
  nf_walk_next: (context: P, walk: P, step: P) => Status;
  nf_walk_list: (context: P, walk: P, techniques: P, count: N, found: P, user: P) => Status;
  nf_walk_verdict: (walk: P) => N;
  nf_walk_grid: (walk: P) => P;
  nf_diagnose: (context: P, puzzle: P, limit: bigint, diagnosis: P) => Status;
  nf_write_diagnosis: (context: P, diagnosis: P, out: P) => Status;
  nf_diagnosis_json: (context: P, diagnosis: P, out: P) => Status;

  nf_shuffle: (context: P, puzzle: P, seed: bigint, index: bigint, solution: P, count: N) => Status;
  nf_shuffle_many: (context: P, shape: P, boards: P, count: N, seed: bigint, first: bigint, stride: bigint, shuffled: P) => Status;
  nf_form_name: (form: N) => P;
  nf_canon: (context: P, puzzle: P, form: N) => Status;
  nf_canon_many: (context: P, shape: P, boards: P, count: N, form: N, canonical: P) => Status;
  nf_canon_solution: (context: P, puzzle: P) => Status;
  nf_canon_solutions: (context: P, shape: P, boards: P, count: N, canonical: P, verdicts: P) => Status;
  nf_symmetry_name: (symmetry: N) => P;
  nf_generate_many: (context: P, recipe: P, first: bigint, stride: bigint, count: N, boards: P, solutions: P, ratings: P, verdicts: P) => Status;
  nf_recipe_rule_name: (index: N) => P;
  nf_recipe_rule_sentence: (index: N) => P;
  nf_removal_name: (removal: N) => P;
  nf_minimize_by: (context: P, puzzle: P, removal: N, symmetry: N, seed: bigint, verdict: P) => Status;
  nf_find_spares: (context: P, puzzle: P, removal: N, symmetry: N, spares: P) => Status;
  nf_spares_json: (context: P, puzzle: P, spares: P, out: P) => Status;
  nf_true_candidates: (context: P, puzzle: P, masks: P, capacity: N, verdict: P) => Status;
  nf_minimize_many: (context: P, shape: P, boards: P, count: N, symmetry: N, seed: bigint, minimized: P, verdicts: P) => Status;
  nf_is_minimal: (context: P, puzzle: P, symmetry: N, minimal: P, verdict: P) => Status;

  nf_validate_puzzles: (context: P, puzzles: P, count: N, valid: P) => Status;
  nf_solve_puzzles: (context: P, puzzles: P, count: N, solutions: P, verdicts: P) => Status;
  nf_count_puzzles: (context: P, puzzles: P, count: N, limit: bigint, solutions: P, verdicts: P) => Status;
  nf_rate_puzzles: (context: P, puzzles: P, count: N, ratings: P) => Status;
  nf_minimize_puzzles: (context: P, puzzles: P, count: N, symmetry: N, seed: bigint, verdicts: P) => Status;

  nf_draw_terminal: (context: P, view: P, flags: N, out: P) => Status;
  nf_draw_svg: (context: P, view: P, out: P) => Status;
  nf_paper_name: (paper: N) => P;
  nf_booklet_new: () => P;
  nf_booklet_free: (booklet: P) => void;
  nf_booklet_set_text: (context: P, booklet: P, name: P, text: P, length: N) => Status;
  nf_booklet_add: (context: P, booklet: P, puzzle: P, level: P, solution: P, count: N) => Status;
  nf_booklet_lay_out: (context: P, booklet: P, warnings: P) => Status;
  nf_booklet_page_count: (booklet: P) => N;
  nf_booklet_svg: (context: P, booklet: P, page: N, out: P) => Status;
}

/** What makes data sets. A page has no use for it, so `ninefold/small` leaves it out. */
// prettier-ignore
interface Data {
  placement_bytes: () => N;
  placement_cell: (placement: P) => N;
  placement_value: (placement: P) => N;
  placement_technique: (placement: P) => N;
  placement_hardest: (placement: P) => N;
  placement_rating: (placement: P) => N;
  nf_seen_new: () => P;
  nf_seen_free: (seen: P) => void;
  nf_seen_add_many: (context: P, seen: P, shape: P, boards: P, count: N, added: P) => Status;
  nf_seen_exhausted: (seen: P) => Flag;
  nf_solve_order_many: (context: P, shape: P, boards: P, count: N, orders: P, verdicts: P) => Status;
  nf_solve_order_puzzles: (context: P, puzzles: P, count: N, orders: P, verdicts: P) => Status;
}

/** The rest of the module that reads pictures. */
// prettier-ignore
interface Picture {
  image_new: (pixels: P, length: N, width: N, height: N) => P;
  image_pixels: (image: P) => P;
  image_width: (image: P) => N;
  picture_straightened: (picture: P) => P;
  nf_parse_language: (context: P, text: P, length: N, language: P) => Status;
  nf_read_picture: (context: P, image: P, puzzle: P, picture: P) => Status;
  nf_picture_json: (context: P, picture: P, out: P) => Status;
}

export type Native = Common & Core & Main & Data & Picture;

/** The module that calls go to. It has only the functions of its own interfaces. */
export let nf: Native;

export function select(module: Native): void {
  nf = module;
}
