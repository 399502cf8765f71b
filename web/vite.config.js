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

export default defineConfig({
  base: "./",
  plugins: [contentSecurityPolicy],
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
