/** A WebAssembly module as text. `embed.js` writes these scripts. */
declare module "*.wasm.js" {
  const embedded: string;
  export default embedded;
}

/** `threads/thread.ts` with all that it imports, as text. */
declare module "*/thread.text.js" {
  const script: string;
  export default script;
}

/** As much of Node's module as `threads/node.ts` uses. */
declare module "node:worker_threads" {
  export class Worker {
    constructor(script: string, options: { eval: true; execArgv: string[] });
    on(event: "message" | "error", listener: (value: unknown) => void): void;
    postMessage(message: unknown): void;
    terminate(): Promise<number>;
  }
}
