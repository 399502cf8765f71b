/** The built page, served on a free local port, and the browsers that the PATH has. */
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { fileURLToPath } from "node:url";

import { chromium, firefox } from "playwright-core";
import { preview } from "vite";

export const DESKTOP = { viewport: { width: 1280, height: 800 } };
export const PHONE = { viewport: { width: 320, height: 640 }, isMobile: true, hasTouch: true };

/** The program that an environment variable names, or else the first of `names` on the PATH. */
function findBrowser(variable, names) {
  const folders = process.env.PATH.split(delimiter);
  const paths = names.flatMap((name) => folders.map((folder) => join(folder, name)));
  const found = process.env[variable] ?? paths.find((path) => existsSync(path));
  if (!found)
    throw new Error(`${names[0]} was not found: install it, or set ${variable} to its path`);
  return found;
}

/**
 * For each profile Chromium would load the address bar's pop-ups, which cost more than the page.
 * It heeds only the last such list, so this one repeats what matters of Playwright's own.
 */
const UNWANTED_FEATURES = [
  ...["WebUIOmniboxPopup", "WebUIOmniboxAimPopup"],
  ...["AvoidUnnecessaryBeforeUnloadCheckSync", "DestroyProfileOnBrowserClose", "PaintHolding"],
  ...["BoundaryEventDispatchTracksNodeRemoval", "RenderDocument", "HttpsUpgrades", "Translate"],
  ...["DialMediaRouteProvider", "MediaRouter", "LensOverlay", "OptimizationHints"],
];

function launchChromium() {
  return chromium.launch({
    executablePath: findBrowser("CHROMIUM", ["chromium", "chromium-browser", "google-chrome"]),
    args: [
      "--disable-gpu",
      "--disable-quic",
      "--disable-background-networking",
      "--disable-component-update",
      "--disable-sync",
      `--disable-features=${UNWANTED_FEATURES.join()}`,
    ],
  });
}

/** This channel drives an ordinary Firefox, through WebDriver BiDi. It may look up no host. */
export function launchFirefox() {
  return firefox.launch({
    channel: "moz-firefox",
    executablePath: findBrowser("FIREFOX", ["firefox-esr", "firefox"]),
    env: { ...process.env, MOZ_REMOTE_SETTINGS_DEVTOOLS: "1" },
    firefoxUserPrefs: {
      "network.dns.disabled": true,
      "network.trr.mode": 5,
      "network.captive-portal-service.enabled": false,
      "network.connectivity-service.enabled": false,
      "dom.push.connection.enabled": false,
      "services.settings.server": "data:,#remote-settings-dummy/v1",
    },
  });
}

/** Serves the dist/ of `root`. */
export async function serve(root = fileURLToPath(new URL("..", import.meta.url))) {
  const server = await preview({
    root,
    logLevel: "error",
    preview: { host: "127.0.0.1", port: 0 },
  });
  return { url: server.resolvedUrls.local[0], close: () => server.close() };
}

export async function launch(launchBrowser = launchChromium) {
  const browser = await launchBrowser();
  const { url, close } = await serve();
  return { browser, url, close: () => Promise.all([browser.close(), close()]) };
}
