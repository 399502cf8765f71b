/**
 * Writes into dist/ each WebAssembly module, and the script of `ninefold/worker`, as strings. It
 * writes the library's names into src/ as types, so that a new rule or format reaches TypeScript
 * users with no change here.
 */
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";

import { buildSync } from "esbuild";

function bundle(source, format) {
  const options = { bundle: true, minify: true, target: "es2022", write: false };
  return buildSync({ entryPoints: [source], format, ...options }).outputFiles[0].text;
}

function embed(name, text) {
  writeFileSync(`dist/${name}.js`, `export default ${JSON.stringify(text)};\n`);
  writeFileSync(`dist/${name}.d.ts`, "declare const text: string;\nexport default text;\n");
}

// TypeScript cannot compile the sources until this script has run.
const { toText } = await import(
  `data:text/javascript,${encodeURIComponent(bundle("src/embedded.ts", "esm"))}`
);
mkdirSync("dist", { recursive: true });
for (const name of readdirSync("build").filter((file) => file.endsWith(".wasm"))) {
  embed(name, toText(readFileSync(`build/${name}`)));
}
embed("thread.text", bundle("src/threads/thread.ts", "iife"));

// Asking for names calls none of the module's imports.
const compiled = new WebAssembly.Module(readFileSync("build/ninefold.wasm"));
const imports = {};
for (const { module, name } of WebAssembly.Module.imports(compiled)) {
  (imports[module] ??= {})[name] = () => 0;
}
const nf = new WebAssembly.Instance(compiled, imports).exports;

function quoted(at) {
  const heap = Buffer.from(nf.memory.buffer);
  return JSON.stringify(heap.toString("utf8", at, heap.indexOf(0, at)));
}

function every(itemAt, count = 256) {
  return Array.from({ length: count }, (_, number) => itemAt(number)).filter(Boolean);
}

function union(nameOf, count) {
  return every(nameOf, count).map(quoted).join(" | ");
}

/** The type of what a kind of clue takes beside its cells. The list follows nf_value_form. */
function valueOf(kind) {
  if (!nf.clue_kind_has_value(kind)) return "{ value?: 0 }";
  if (nf.clue_kind_has_default(kind)) return "{ value?: number }";
  const forms = ["{ value: number }", "{ value: 5 | 10 }", "{ values: ArrayLike<number> }"];
  return forms[nf.clue_kind_value_form(kind)];
}

const unions = {
  Algorithm: union(nf.nf_algorithm_name),
  Form: union(nf.nf_form_name),
  Format: union(nf.nf_format_name),
  Geometry: union(nf.nf_geometry_name),
  HouseKind: union(nf.nf_house_kind_name),
  Ladder: union(nf.nf_ladder_name),
  Level: union(nf.nf_level_name),
  MoveKind: union(nf.nf_move_kind_name),
  MoveReason: union(nf.nf_move_reason_name),
  Paper: union(nf.nf_paper_name),
  RecipeRule: union(nf.nf_recipe_rule_name),
  // Bit 30 is NF_RULE_CLUES, which no option takes.
  Rule: union((bit) => nf.nf_rule_name(1 << bit), 30),
  Symmetry: union(nf.nf_symmetry_name),
  Technique: union(nf.nf_technique_name),
  WritableFormat: union((format) => nf.nf_format_writable(format) && nf.nf_format_name(format)),
};
const types = Object.entries(unions).map(([name, names]) => `export type ${name} = ${names};\n`);
const kinds = every(nf.nf_clue_kind_at).map(
  (kind) => `  ${quoted(nf.clue_kind_name(kind))}: ${valueOf(kind)};\n`,
);
types.push(`export interface ClueValues {\n${kinds.join("")}}\n`);
writeFileSync("src/library-names.ts", `// Written by embed.js. Do not edit.\n${types.join("")}`);
