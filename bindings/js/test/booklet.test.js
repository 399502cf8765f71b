import assert from "node:assert/strict";
import { test } from "node:test";
import * as nf from "ninefold";

const entries = Array.from({ length: 40 }, (_, index) => {
  const { puzzle } = nf.generate({ seed: index });
  return { puzzle, level: index % 2 ? "easy" : "hard", solution: nf.solve(puzzle).solution };
});

const captions = (page) => [...page.matchAll(/<text class="caption".*>(.*)<\//g)].map((m) => m[1]);

test("a book takes the command's options", () => {
  const pages = nf.booklet(entries, {
    book: true,
    paper: "148x210mm",
    firstNumber: 101,
    font: "Georgia",
    levelNames: ["Leicht", "Mittel", "Schwer"],
    words: { contents: "Inhalt", rules: "Regeln", solutions: "Lösungen", number: "Nr. {number}" },
    lang: "en",
    onWarning: assert.fail,
  });
  assert.equal(pages.length % 2, 0);
  assert.match(pages[0], /width="419.53pt"[^]*'Georgia'/);
  assert.equal(
    captions(pages[2]).join(" "),
    "Inhalt 3 Regeln 4 Leicht 5 Nr. 101–120 Schwer 25 Nr. 121–140 Lösungen 45",
  );
  assert.ok(captions(nf.booklet([entries[0]], { lang: "zh" })[0]).includes("第1题"));
  assert.ok(captions(nf.booklet([entries[0]], { levelNames: { hard: "Dur" } })[0]).includes("Dur"));
});

test("puzzles that share a solution are a warning", () => {
  const heard = [];
  nf.booklet([entries[0], entries[1], entries[0]], { onWarning: (text) => heard.push(text) });
  assert.deepEqual(heard, ["puzzles 1 and 3 share a solution"]);
});

test("bad options are refused with their cause", () => {
  for (const [options, message] of [
    [{ paper: "6by9" }, /unknown paper/],
    [{ perPage: 1.5 }, /whole number/],
    [{ title: 7 }, /title is 7/],
    [{ book: true, paper: "2x2" }, /too small/],
    [{ words: { see: "Lösung" } }, /needs \{page\}/],
    [{ levelNames: ["a, b"] }, /comma/],
  ]) {
    assert.throws(() => nf.booklet([entries[0]], options), { code: "argument", message });
  }
});
