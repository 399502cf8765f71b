import { createHash } from "node:crypto";
import { readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

import { buildSync } from "esbuild";
import { defineConfig } from "vite";

/** The browser itself then refuses any request that could carry a puzzle away. */
const POLICY = [
  "default-src 'self'",
  "script-src 'self' 'wasm-unsafe-eval'",
  "connect-src 'none'",
  "form-action 'none'",
  "base-uri 'none'",
].join("; ");

/** Only in a build, as the development server needs its socket. */
const contentSecurityPolicy = {
  name: "content-security-policy",
  apply: "build",
  transformIndexHtml: () => [
    { tag: "meta", attrs: { "http-equiv": "Content-Security-Policy", content: POLICY } },
  ],
};

/** Writes the service worker, with a list of every other file. Those in assets/ have a hash already. */
const serviceWorker = {
  name: "service-worker",
  writeBundle({ dir }) {
    const hashOf = (url) =>
      createHash("sha256")
        .update(readFileSync(join(dir, url)))
        .digest("hex");
    const files = readdirSync(dir, { recursive: true })
      .filter((path) => statSync(join(dir, path)).isFile())
      .map((path) => path.replaceAll("\\", "/"))
      .map((url) => ({ url, revision: url.startsWith("assets/") ? null : hashOf(url) }));
    buildSync({
      entryPoints: [fileURLToPath(new URL("src/offline/service-worker.ts", import.meta.url))],
      outfile: join(dir, "service-worker.js"),
      bundle: true,
      minify: true,
      define: { FILES: JSON.stringify(files), "process.env.NODE_ENV": '"production"' },
    });
  },
};

export default defineConfig({
  base: "./",
  plugins: [contentSecurityPolicy, serviceWorker],
  // The page calls the package only in workers, which get their engine from the pool.
  resolve: { alias: [{ find: /^ninefold$/, replacement: "ninefold/serve" }] },
  worker: { format: "es" },
  build: {
    target: "es2022",
    modulePreload: { polyfill: false },
    // In a file of its own, the engine is not downloaded again when only the page has changed.
    rollupOptions: { output: { manualChunks: { engine: ["ninefold/small"] } } },
    chunkSizeWarningLimit: 1500,
  },
});
