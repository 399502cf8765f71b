/** The setter as a user meets it, with a mouse or a finger. */
import * as nf from "ninefold";

const GROUPS = {
  region: "Cages",
  halves: "Cages",
  line: "Lines",
  arrow: "Lines",
  edge: "Dots",
  corner: "Dots",
  cell: "Cells",
  outside: "Outside",
  diagonal: "Outside",
};

export const KINDS = nf.about().clueKinds;

const between = ([x, y], [toX, toY], share) => [x + share * (toX - x), y + share * (toY - y)];

export class Setter {
  static async open(page, { size = 4, touch = false } = {}) {
    // Leaving Set puts its tool and its cursor back, whatever an earlier test did with them.
    await page.tab.locator("nav :text-is('Solve')").dispatchEvent("click");
    await page.paste(".".repeat(size * size));
    await page.says("An empty grid");
    await page.shows(".".repeat(size * size));
    await page.tab.locator("nav :text-is('Set')").click();
    await page.tab.locator(".setter [role=grid]").waitFor();
    const session = touch && (await page.tab.context().newCDPSession(page.tab));
    return Object.assign(new Setter(), { page, size, session });
  }

  center(cell) {
    return [(cell % this.size) + 0.5, Math.floor(cell / this.size) + 0.5];
  }

  /** Presses, moves through points that are measured in cells, and lets go. */
  async stroke(...points) {
    const { tab } = this.page;
    const box = await tab.evaluate(() => {
      scrollTo(0, 0);
      return document.querySelector("[role=grid]").getBoundingClientRect().toJSON();
    });
    const cell = box.width / this.size;
    const [first, ...rest] = points.map(([x, y]) => ({ x: box.x + x * cell, y: box.y + y * cell }));
    if (this.session) {
      const send = (type, ...touchPoints) =>
        this.session.send("Input.dispatchTouchEvent", { type, touchPoints });
      await send("touchStart", first);
      for (const point of rest) await send("touchMove", point);
      await send("touchEnd");
      return;
    }
    if (rest.length === 0) return tab.mouse.click(first.x, first.y);
    await tab.mouse.move(first.x, first.y);
    await tab.mouse.down();
    for (const { x, y } of rest) await tab.mouse.move(x, y);
    await tab.mouse.up();
  }

  drag(...cells) {
    return this.stroke(...cells.map((cell) => this.center(cell)));
  }

  async tap(...cells) {
    for (const cell of cells) await this.drag(cell);
  }

  async type(text) {
    if (!this.session) return this.page.keyboard.type(text);
    for (const key of text) await this.page.button(key).tap();
  }

  async pick(name) {
    if (this.picked === name) return;
    const { geometry } = KINDS.find((kind) => kind.name === name);
    const act = (control) => (this.session ? control.tap() : control.click({ force: true }));
    const chip = this.page.tab.locator(`.kinds [value="${name}"]`);
    if (!(await chip.count()))
      await act(this.page.tab.locator(`.palette :text-is("${GROUPS[geometry]}")`));
    await act(chip);
    this.picked = name;
  }

  /** Draws a clue in the plainest way for its geometry. */
  async draw({ kind, cells, text = "" }) {
    await this.pick(kind);
    const { geometry } = KINDS.find(({ name }) => name === kind);
    const [first, second, last] = [cells[0], cells[1], cells.at(-1)].map((one) => this.center(one));
    const half = cells.length / 2;
    if (geometry === "edge" || geometry === "corner") await this.stroke(between(first, last, 0.5));
    else if (geometry === "outside") await this.stroke(between(first, second, -1));
    else if (geometry === "diagonal") await this.stroke(between(first, second, -0.76));
    else if (geometry !== "halves") await this.drag(...cells);
    else await this.drag(...cells.slice(0, half)).then(() => this.tap(cells[half]));
    await this.type(text);
  }
}

/** Waits for the verdict on the last edit. */
export function settled(page) {
  return page.tab.locator(".setter .status:not(.busy)").waitFor();
}

/** The puzzle that Share's link holds, in the line form. */
export async function shared(page) {
  await settled(page);
  await page.press("Share");
  const link = await page.link();
  await page.keyboard.press("Escape");
  return nf.convert(link, "line");
}
