/** One browser for a file of tests, and a fresh profile for each of them. */
import { after, test } from "node:test";

import { DESKTOP, launch, PHONE } from "./browser.js";
import { Page } from "./page.js";

export const site = await launch();
after(site.close);

export const scenario = (name, body, options = DESKTOP) =>
  test(name, () => Page.visit(site, options, body));

/** Tests that take turns on one page, which saves starting it. Each opens a puzzle of its own. */
export function onOnePage(name, options, bodies) {
  test(name, (parent) =>
    Page.visit(site, { reducedMotion: "reduce", ...options }, async (page) => {
      for (const [title, body] of Object.entries(bodies)) {
        await parent.test(title, () => body(page));
      }
    }),
  );
}

/** The same test on a desktop and on a phone. */
export function atBothSizes(name, body, options = {}) {
  scenario(name, body, { ...DESKTOP, ...options });
  scenario(`${name}, on a phone`, body, { ...PHONE, ...options });
}
