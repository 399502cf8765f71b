/** The first visit, installing, playing offline, and updates. */
import assert from "node:assert/strict";
import * as fs from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { gzipSync } from "node:zlib";

import { DESKTOP, PHONE, serve } from "./browser.js";
import { Page } from "./page.js";
import { site } from "./scenario.js";

const DIST = new URL("../dist/", import.meta.url);

const isKept = ({ tab }) => tab.waitForFunction(() => navigator.serviceWorker.controller);

test("the first visit transfers under 500 kB, gzipped, before the board can be used", async (t) => {
  const context = await site.browser.newContext(DESKTOP);
  t.after(() => context.close());
  const paths = [];
  context.on("request", (request) => paths.push(request.url().slice(site.url.length)));
  const page = new Page(await context.newPage());
  await page.tab.goto(site.url);
  await page.says("One solution");
  await page.draws("given");

  // The page asks for Workbox only once it has drawn the board. A font is compressed already.
  const first = paths.findIndex((path) => path.includes("workbox"));
  const sizes = (first < 0 ? paths : paths.slice(0, first)).map((path) => {
    const bytes = fs.readFileSync(new URL(path || "index.html", DIST));
    return Math.min(bytes.length, gzipSync(bytes).length);
  });
  const total = sizes.reduce((sum, size) => sum + size);
  t.diagnostic(`${total} bytes in ${sizes.length} requests`);
  assert.ok(paths.some((path) => path.includes("engine")));
  assert.ok(total < 500_000, `${total} bytes: ${paths.join(" ")}`);
});

test("it can be installed, and after one visit works with no server, on a phone", async () => {
  const { url, close } = await serve();
  await Page.visit({ ...site, url }, { ...PHONE, serviceWorkers: "allow" }, async (page) => {
    await isKept(page);
    const session = await page.tab.context().newCDPSession(page.tab);
    const { errors, data } = await session.send("Page.getAppManifest");
    assert.deepEqual(errors, []);
    for (const { src, sizes } of JSON.parse(data).icons) {
      const png = fs.readFileSync(new URL(src, DIST));
      assert.equal(`${png.readUInt32BE(16)}x${png.readUInt32BE(20)}`, sizes);
    }

    await close();
    await page.tab.goto(`${url}?from=home`);
    await page.press("Play");
    await page.cell(1, 3).tap();
    await page.press("4");
    await page.holds(1, 3, "4");
    const buffer = await page.tab.screenshot();
    const setter = page.tab.waitForResponse(/assets\/view-.*\.js/);
    await page.press("Set");
    assert.ok((await setter).ok());
    await page.press("New");
    const picture = { name: "screenshot.png", mimeType: "image/png", buffer };
    await page.tab.getByLabel("Pick a picture").setInputFiles(picture);
    await page.button("Discard").waitFor();
    await page.holds(1, 1, "5, given");
  }).finally(close);
});

/** Makes the site a new version, in which the engine's worker and the setter have other names. */
function release(dist) {
  const rename = (text) => text.replace(/\b(worker|view|index)-([\w-]{8}\.js)/g, "$1-new-$2");
  for (const name of fs.readdirSync(dist, { recursive: true })) {
    if (!/\.(js|html)$/.test(name)) continue;
    const text = rename(fs.readFileSync(join(dist, name), "utf8"));
    fs.rmSync(join(dist, name));
    fs.writeFileSync(join(dist, rename(name)), text.replace(/(index\.html",revision:")/, "$1new"));
  }
}

test("an update waits for the player, and a tab that has not taken it goes on working", async (t) => {
  const root = fs.mkdtempSync(join(tmpdir(), "ninefold-"));
  fs.cpSync(DIST, join(root, "dist"), { recursive: true });
  const { url, close } = await serve(root);
  t.after(() => close().then(() => fs.rmSync(root, { recursive: true })));
  const isNew = ({ tab }) => tab.evaluate(() => document.scripts[0].src.includes("-new-"));

  await Page.visit({ ...site, url }, { ...DESKTOP, serviceWorkers: "allow" }, async (old) => {
    await isKept(old);
    const page = new Page(await old.tab.context().newPage());
    await page.tab.goto(url);
    await page.press("Play");
    await page.cell(1, 3).click();
    await page.press("4");
    await page.holds(1, 3, "4");

    release(join(root, "dist"));
    await page.tab.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));
    await page.says("A new version is ready");
    await page.tab.reload();
    await page.says("A new version is ready");
    assert.equal(await isNew(page), false);

    await page.press("Start again");
    await page.button("Go back").waitFor();
    await page.button("Update").click({ trial: true });
    await page.press("Go back");
    await page.holds(1, 3, "4");

    await Promise.all([page.tab.waitForEvent("load"), page.press("Update")]);
    await page.holds(1, 3, "4");
    assert.deepEqual([await isNew(page), await isNew(old)], [true, false]);

    const setter = old.tab.waitForResponse(/assets\/view-.*\.js/);
    await old.press("Set");
    assert.match((await setter).headers()["content-type"], /javascript/);
    await Promise.all([old.tab.waitForEvent("load"), old.press("Update")]);
    assert.equal(await isNew(old), true);
  });
});
