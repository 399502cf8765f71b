/** A smoke test in Firefox. The other tests use Chromium. */
import { after, test } from "node:test";

import { DESKTOP, launch, launchFirefox } from "./browser.js";
import { Page } from "./page.js";

const site = await launch(launchFirefox);
after(site.close);

test("in Firefox it solves, keeps a move, gives a hint and starts its service worker", () =>
  Page.visit(site, { ...DESKTOP, serviceWorkers: "allow" }, async (page) => {
    await page.press("Play");
    await page.cell(1, 3).click();
    await page.keyboard.press("4");
    await page.holds(1, 3, "4");
    await page.tab.waitForFunction(() => navigator.serviceWorker.controller !== null);
    await page.tab.reload();
    await page.holds(1, 3, "4");
    await page.press("Hint");
    await page.button("Show me").waitFor();
  }));
