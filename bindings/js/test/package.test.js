/** The packed package, installed in a clean folder where no compiler can be found. */
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import * as fs from "node:fs";
import { createRequire } from "node:module";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";

import { buildSync } from "esbuild";

import { EASY, SOLUTION } from "./puzzles.js";

const root = fileURLToPath(new URL("../../../", import.meta.url));
const folder = fs.mkdtempSync(join(tmpdir(), "ninefold-"));
process.on("exit", () => fs.rmSync(folder, { recursive: true }));

function node(...args) {
  const env = { HOME: folder, PATH: folder };
  return execFileSync(process.execPath, args, { cwd: folder, env, encoding: "utf8" });
}

function run(source) {
  return node("--input-type=module", "--eval", source).trimEnd();
}

function compiles(source) {
  fs.writeFileSync(join(folder, "user.ts"), source);
  const tsc = createRequire(import.meta.url).resolve("typescript/bin/tsc");
  const options = "--noEmit --strict --skipDefaultLibCheck --module nodenext --target es2020";
  assert.equal(node(tsc, ...options.split(" "), "user.ts"), "");
}

const npm = fs.realpathSync(
  execFileSync("sh", ["-c", "command -v npm"], { encoding: "utf8" }).trim(),
);
node(npm, "pack", "--silent", "--ignore-scripts", join(root, "bindings/js"));
fs.writeFileSync(join(folder, "package.json"), '{"type": "module"}');
node(
  npm,
  "install",
  "--offline",
  "--no-audit",
  "./" + fs.readdirSync(folder).find((name) => name.endsWith(".tgz")),
);

test("it solves a puzzle, and has the library's version", () => {
  const { version } = JSON.parse(
    fs.readFileSync(join(folder, "node_modules/ninefold/package.json")),
  );
  const source = `import * as nf from "ninefold"; console.log(nf.solve("${EASY}").solution, nf.about().version);`;
  assert.equal(run(source), `${SOLUTION} ${version}`);
});

test("ninefold/core comes to under 80 kB, bundled and gzipped", (t) => {
  const stdin = { contents: 'export * from "ninefold/core";', resolveDir: folder };
  const [bundle] = buildSync({
    stdin,
    bundle: true,
    minify: true,
    format: "esm",
    write: false,
  }).outputFiles;
  const { length } = gzipSync(bundle.contents);
  t.diagnostic(`${length} bytes`);
  assert.ok(length < 80_000, `${length} bytes`);
  fs.writeFileSync(join(folder, "bundle.js"), bundle.contents);
  assert.equal(
    run(`import { solve } from "./bundle.js"; console.log(solve("${EASY}").solution)`),
    SOLUTION,
  );
});

test("its types follow the kind of the input", () => {
  const source = `
    import { minimize, parse, type Puzzle, solve, solveMany } from "ninefold";
    export const text: string | null = solve("").solution;
    export const rows: number[][] | null = solve([[0, null]]).solution;
    export const symbols: string[][] | null = solve([["."]]).solution;
    export const object: Puzzle = minimize(parse("")).puzzle;
    export const bytes: Uint8Array = solveMany(new Uint8Array()).solutions;
    import * as core from "ninefold/core";
    export const few: number[][] | null = core.solve([[0]]).solution;
    import * as worker from "ninefold/worker";
    const { signal } = new AbortController();
    export const later: string | null = (await worker.solve("", { any: true, signal })).solution;
    export const made: string = (await worker.generate({ level: "easy", signal })).puzzle;
    export const texts: string[] = [await worker.convert(""), await worker.convert("", "grid")];
    export const { correct } = await worker.verify("", "", { signal });
    // @ts-expect-error: there is no such option
    worker.count("", { any: true });
    // @ts-expect-error: there is no such rule
    solve("", { rules: "thermo" });`;
  compiles(source);
});

test("techniques and rules are unions, and programs that use strings still compile", () => {
  compiles(`
    import { generate, hint, type RecipeRule, type Step, type Technique, validate } from "ninefold";
    export const names: [Technique, RecipeRule] = ["x-wing", "thermometer"];
    // @ts-expect-error: there is no such technique
    export const slip: Technique = "x-wnig";
    declare const text: string, step: Step;
    const { puzzle, solution, seed } = generate({ technique: [text, "X Wing"], rules: text, seed: text });
    export const old: [number | bigint, Step] = [seed, { ...step, technique: text }];
    [step.technique].includes(text);
    hint({ givens: puzzle, state: solution }, { technique: names[0] });
    validate({ givens: puzzle, state: [0] }, { fromGame: true });`);
});

test("a misspelt technique or rule is a type error, and no spelling that works is one", () => {
  const refusal = run(`import { generate } from "ninefold";
    try { generate({ technique: "?" }) } catch ({ message }) { console.log(message) }`);
  const groups = refusal.split("group: ")[1].split(", ");
  const slips = [
    `nf.generate({ technique: "x-wnig" })`,
    `nf.generate({ technique: ["x-wing", "swordfsh"] })`,
    `nf.generateMany(2, { rules: "killer,thermo" })`,
    `nf.hint("", { technique: "fsh" })`,
    `nf.hints("", { technique: ["fsh"] })`,
    `core.generate({ technique: "x-wnig" })`,
    `worker.generate({ rules: ["kiler"] })`,
    `worker.hint("", { technique: "fsh" })`,
  ];
  compiles(`
    import * as nf from "ninefold";
    import * as core from "ninefold/core";
    import * as worker from "ninefold/worker";
    declare const options: nf.GenerateOptions, step: nf.Step, list: string[], kind: string;
    enum Wanted { Fish = "X_WING" }
    nf.hint("", { technique: ${JSON.stringify(groups)} });
    nf.generate({ technique: "Naked Pair, xy-wing", rules: ["Anti Knight", "killer"] });
    nf.generate({ technique: Wanted.Fish, rules: list });
    nf.generate({ ...options, technique: kind ? list : kind });
    nf.generate({ technique: \`naked-\${kind}\` });
    [options].map(nf.generate);
    export const wrap = <K extends string>(technique: K) => nf.generate({ technique });
    nf.generate({ technique: ["x-wing", kind] });
    core.generate(options);
    worker.generate({ ...options, technique: step.technique, signal: AbortSignal.abort() });
    ${slips.map((slip) => `// @ts-expect-error\n${slip};`).join("\n")}`);
});

test("only the algorithms that report dead ends have them in their types", () => {
  compiles(`
    import { type Move, type Trace, trace, type TraceOptions } from "ninefold";
    const sign = ({ kind }: Move): number => ({ place: 1, undo: -1 })[kind];
    const options: TraceOptions = { algorithm: "candidates", onMove: sign };
    export const traces: Trace<string>[] = [trace(""), trace("", options)];
    trace("", { algorithm: "backtrack", onMove: (move) => sign(move) });
    trace("", { algorithm: "fewest", onMove: (move) => move.kind === "dead-end" && move.reason });
    trace("", { algorithm: "propagate" }).moves.map(({ house }) => house);
    // @ts-expect-error: sign() knows of no dead end
    trace("", { algorithm: "propagate", onMove: sign });`);
});

const pages = [
  "README.md",
  "bindings/js/README.md",
  ...fs.readdirSync(join(root, "docs")).map((name) => `docs/${name}`),
];

for (const page of pages.filter(
  (name) => name.endsWith(".md") && fs.existsSync(join(root, name)),
)) {
  const blocks = fs
    .readFileSync(join(root, page), "utf8")
    .matchAll(/^```(?:js|javascript)\n(.*?)^```/gms);
  [...blocks].forEach(([, source], index) => {
    test(`example ${index + 1} of ${page} runs, and prints what its arrows say`, () => {
      const expected = [...source.matchAll(/\/\/ → (.*)/g)].map(([, line]) => line).join("\n");
      if (expected) assert.equal(run(source), expected);
      else assert.notEqual(run(source), "");
    });
  });
}
