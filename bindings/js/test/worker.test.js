/** `ninefold/worker` in Node. web/test/bundled.test.js tries it in a browser. */
import assert from "node:assert/strict";
import { test } from "node:test";

import * as direct from "ninefold";
import * as worker from "ninefold/worker";

import { EASY, SOLUTION } from "./puzzles.js";

const endless = (signal) => worker.count(".".repeat(81), { limit: 0, signal });

test("it has every call, with the same results", async () => {
  assert.deepEqual(Object.keys(worker), Object.keys(direct));
  const calls = [
    ["about"],
    ["solve", direct.parse(EASY)],
    ["solve", { givens: new Proxy(direct.parse(EASY).givens, {}) }, {}],
    ["verify", EASY, SOLUTION],
    ["convert", EASY, "grid"],
    ["generate", { seed: 2n ** 60n, rules: "killer" }],
    ["solveMany", direct.pack([EASY, EASY])],
    ["read", `${EASY}\n${EASY.slice(1)}\n`],
  ];
  for (const [name, ...args] of calls) {
    assert.deepEqual(await worker[name](...args), direct[name](...args), name);
  }
});

test("errors keep their class and code", async () => {
  await assert.rejects(worker.solve("53"), (error) => error instanceof direct.NinefoldError);
  await assert.rejects(worker.solve(EASY, { limt: 1 }), { code: "argument", message: /limt/ });
  await assert.rejects(worker.read(EASY, { filter: () => false }), { code: "unsupported" });
  await assert.rejects(worker.solve(EASY, 5), { code: "argument" });
});

test("a long call holds up no other, and aborting frees its worker", async () => {
  const controller = new AbortController();
  const first = endless(controller.signal);
  assert.equal((await worker.solve(EASY)).solution, SOLUTION);

  const all = [first, ...Array.from({ length: 6 }, () => endless(controller.signal))];
  const cells = direct.parse(EASY).givens;
  const waiting = worker.solve(cells);
  cells.fill(0);
  await new Promise(setImmediate);
  controller.abort();
  await Promise.all(all.map((call) => assert.rejects(call, { name: "AbortError" })));
  assert.equal((await waiting).solution.join(""), SOLUTION);
  await assert.rejects(endless(controller.signal), { name: "AbortError" });
  await assert.rejects(endless(AbortSignal.timeout(20)), { name: "TimeoutError" });
});

test("callbacks are heard in order, and can stop the call or throw", async () => {
  for (const [name, callback] of Object.entries({ explain: "onStep", trace: "onMove" })) {
    for (const most of [3, Infinity]) {
      const run = async (from) => {
        const heard = [];
        return [await from[name](EASY, { [callback]: (item) => heard.push(item) < most }), heard];
      };
      assert.deepEqual(await run(worker), await run(direct));
    }
  }
  const onStep = () => assert.fail("from the callback");
  await assert.rejects(worker.explain(EASY, { onStep }), /from the callback/);
});
