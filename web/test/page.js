/** The page as a user meets it, through roles and labels. */
import assert from "node:assert/strict";

export class Page {
  /** Runs `body` in a fresh profile, and fails if the page errs or asks anything of another site. */
  static async visit({ browser, url }, options, body) {
    const context = await browser.newContext({ serviceWorkers: "block", ...options });
    const troubles = [];
    context.on("weberror", (error) => troubles.push(String(error.error())));
    context.on("console", (line) => line.type() === "error" && troubles.push(line.text()));
    context.on(
      "request",
      (request) => request.url().startsWith(url) || troubles.push(request.url()),
    );
    context.setDefaultTimeout(60_000);
    try {
      const page = new Page(await context.newPage());
      await page.tab.goto(url);
      await page.says("One solution");
      await body(page);
      assert.deepEqual(troubles, []);
    } finally {
      await context.close();
    }
  }

  constructor(tab) {
    this.tab = tab;
    this.keyboard = tab.keyboard;
  }

  button(name) {
    return this.tab.getByRole("button", { name, exact: true }).last();
  }

  async press(...names) {
    for (const name of names) await this.button(name).click();
  }

  /** Ticks options in the open dialog. */
  async choose(...labels) {
    const dialog = this.tab.getByRole("dialog");
    for (const label of labels) await dialog.getByLabel(label, { exact: true }).check();
  }

  says(text) {
    return this.tab.getByText(text).filter({ visible: true }).first().waitFor();
  }

  cell(row, column) {
    return this.tab.locator(`[aria-label^="Row ${row}, column ${column}:"]`);
  }

  /** Waits until a screen reader would say just this of a cell. */
  holds(row, column, words) {
    return this.tab.locator(`[aria-label="Row ${row}, column ${column}: ${words}"]`).waitFor();
  }

  /** Waits until the board shows these digits. */
  shows(line) {
    return this.tab.waitForFunction((wanted) => {
      const cells = [...document.querySelectorAll("[role=gridcell]")];
      return cells.map((cell) => /: (\w)\b/.exec(cell.ariaLabel)?.[1] ?? ".").join("") === wanted;
    }, line);
  }

  /** Waits for a part of the engine's drawing. */
  draws(role) {
    return this.tab.locator(`.board .drawing .${role}`).first().waitFor({ state: "attached" });
  }

  /** The link in the open Share dialog, once it is there. */
  async link() {
    const field = await this.tab.getByLabel("Link", { exact: true }).elementHandle();
    await this.tab.waitForFunction(({ value }) => value !== "", field);
    return field.inputValue();
  }

  paste(text) {
    return this.tab.evaluate((pasted) => {
      const clipboardData = new DataTransfer();
      clipboardData.setData("text", pasted);
      document.body.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
    }, text);
  }
}
