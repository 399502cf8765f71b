/** The library's enumerators, by the names that it gives them. */
import { refuse, shown } from "./errors.js";
import { getText, putText, scope } from "./memory.js";
import { nf, NULL, type Pointer } from "./native.js";
import type * as types from "./types.js";

/** Bit 30 of a mask of rules stands for clues of any kind, and is no rule that a caller names. */
const RULE_BITS = Array.from({ length: 30 }, (_, bit) => 1 << bit);

/** In the order of `nf_value_form`. */
const VALUE_FORMS = ["number", "numeral", "list"] as const;

class Names<Name extends string> {
  #known: Map<number, Name> | undefined;

  constructor(private readonly nameOf: (value: number) => Pointer) {}

  /** The numbers run on without a gap, though 0 may have no name. */
  get table(): Map<number, Name> {
    if (this.#known) return this.#known;
    this.#known = new Map();
    for (let value = this.nameOf(0) === NULL ? 1 : 0; this.nameOf(value) !== NULL; value++) {
      this.#known.set(value, getText(this.nameOf(value)) as Name);
    }
    return this.#known;
  }

  get all(): Name[] {
    return [...this.table.values()];
  }

  name(value: number): Name {
    return this.table.get(value) as Name;
  }

  /** The enumerator that the caller chose for `option`; 0 if none. */
  value(option: string, name: unknown): number {
    if (name === undefined) return 0;
    const found = scope(() => {
      const text = putText(typeof name === "string" ? name : "");
      return [...this.table.keys()].find((value) =>
        nf.nf_name_matches(...text, this.nameOf(value)),
      );
    });
    return (
      found ?? refuse(`${option} is ${shown(name)}, but must be one of ${this.all.join(", ")}`)
    );
  }
}

export const algorithms = new Names<types.Algorithm>((n) => nf.nf_algorithm_name(n));
export const forms = new Names<types.Form>((n) => nf.nf_form_name(n));
export const houseKinds = new Names<types.HouseKind>((n) => nf.nf_house_kind_name(n));
export const partKinds = new Names<string>((n) => nf.nf_part_kind_name(n));
export const ladders = new Names<types.Ladder>((n) => nf.nf_ladder_name(n));
export const moveKinds = new Names<types.MoveKind>((n) => nf.nf_move_kind_name(n));
export const moveReasons = new Names<types.MoveReason>((n) => nf.nf_move_reason_name(n));
export const removals = new Names<types.Removal>((n) => nf.nf_removal_name(n));
export const symmetries = new Names<types.Symmetry>((n) => nf.nf_symmetry_name(n));
export const techniques = new Names<string>((n) => nf.nf_technique_name(n));
export const verdicts = new Names<types.Verdict>((n) => nf.nf_verdict_name(n));
const formats = new Names<types.Format>((n) => nf.nf_format_name(n));
const recipeRules = new Names<string>((n) => nf.nf_recipe_rule_name(n));
const levels = new Names<types.Level>((n) => nf.nf_level_name(n));

function ruleDetails(): types.RuleDetails[] {
  return RULE_BITS.filter((bit) => nf.nf_rule_name(bit) !== NULL).map((bit) => ({
    name: getText(nf.nf_rule_name(bit)) as types.Rule,
    rule: getText(nf.nf_rule_sentence(bit)),
    hasData: Boolean(nf.nf_rule_has_data(bit)),
  }));
}

function clueKinds(): types.ClueKind[] {
  const kinds: types.ClueKind[] = [];
  for (let kind; (kind = nf.nf_clue_kind_at(kinds.length)) !== NULL;) {
    kinds.push({
      name: getText(nf.clue_kind_name(kind)) as types.ClueName,
      field: getText(nf.clue_kind_field(kind)),
      rule: getText(nf.clue_kind_rule(kind)),
      geometry: getText(nf.nf_geometry_name(nf.clue_kind_geometry(kind))) as types.Geometry,
      hasValue: Boolean(nf.clue_kind_has_value(kind)),
      hasDefault: Boolean(nf.clue_kind_has_default(kind)),
      valueForm: VALUE_FORMS[nf.clue_kind_value_form(kind)] ?? "number",
    });
  }
  return kinds;
}

/** The values that options take, and the version of the library. */
export function about(): types.About {
  const rules = ruleDetails();
  return {
    version: getText(nf.nf_version()),
    rules: rules.map(({ name }) => name),
    ruleDetails: rules,
    clueKinds: clueKinds(),
    recipeRules: [...recipeRules.table].map(([index, name]) => ({
      name,
      rule: getText(nf.nf_recipe_rule_sentence(index)),
    })),
    levels: levels.all,
    techniques: Object.fromEntries(
      [...techniques.table].map(([value, name]) => [name, getText(nf.nf_technique_title(value))]),
    ),
    ladders: ladders.all,
    symmetries: symmetries.all,
    formats: [...formats.table]
      .filter(([value]) => nf.nf_format_writable(value))
      .map(([, name]) => name as types.WritableFormat),
  };
}
