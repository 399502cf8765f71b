/** The packed package in an app of its own, with no setting, as Vite builds it and as it serves it. */
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import * as fs from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";
import { fileURLToPath } from "node:url";

import { build, createServer } from "vite";

import { serve } from "./browser.js";
import { site } from "./scenario.js";

const APP = `
  import * as core from "ninefold/core";
  import { count, solve } from "ninefold/worker";

  const { puzzle, solution } = core.generate({ seed: "today", level: "hard" });
  const endless = count(".".repeat(81), { limit: 0, signal: AbortSignal.timeout(100) });
  Promise.all([solve(puzzle), endless.catch(({ name }) => name)]).then(([solved, ending]) => {
    document.title = [solved.solution === solution, ending].join();
  });`;

const root = fs.realpathSync(fs.mkdtempSync(join(tmpdir(), "ninefold-")));
after(() => fs.rmSync(root, { recursive: true }));
const run = (program, ...args) => execFileSync(program, args, { cwd: root, encoding: "utf8" });
const source = fileURLToPath(new URL("../../bindings/js", import.meta.url));
const tarball = run("npm", "pack", "--silent", "--ignore-scripts", source).trim();
fs.mkdirSync(join(root, "node_modules/ninefold"), { recursive: true });
run("tar", "xf", tarball, "--strip-components=1", "-C", "node_modules/ninefold");
fs.writeFileSync(join(root, "index.html"), `<script type="module" src="/app.js"></script>`);
fs.writeFileSync(join(root, "app.js"), APP);

async function works(url) {
  const tab = await site.browser.newPage();
  await tab.goto(url);
  await tab.waitForFunction(() => document.title);
  assert.equal(await tab.title(), "true,TimeoutError");
  await tab.close();
}

test("ninefold/core and ninefold/worker work in Vite's build", async (t) => {
  await build({ root, logLevel: "error" });
  const { url, close } = await serve(root);
  t.after(close);
  await works(url);
});

test("they work in its development server", async (t) => {
  const server = await createServer({
    root,
    logLevel: "error",
    server: { host: "127.0.0.1", port: 0 },
  });
  t.after(() => server.close());
  await works((await server.listen()).resolvedUrls.local[0]);
});
