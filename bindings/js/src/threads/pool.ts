/** `ninefold/pool`: a few workers share the jobs, so that a long one holds up no other. */
import { fromText } from "../embedded.js";
import { type Job, type Reply, type Request, toError } from "./messages.js";

export { type ErrorCode, NinefoldError } from "../errors.js";

const MOST_WORKERS = 5;

/** Milliseconds for an aborted job to end by itself, which is cheaper than a new worker. */
const GRACE = 200;

/** As much of a browser's `Worker` as the pool uses. */
export interface Thread {
  onmessage: ((event: never) => unknown) | null;
  onerror: ((event: never) => unknown) | null;
  postMessage(message: unknown): void;
  terminate(): unknown;
  /** In Node, a worker keeps the program running only between these two calls. */
  ref?(): void;
  unref?(): void;
}

export interface Abortable {
  /** Aborting rejects the promise at once with the signal's reason, and ends the work. */
  signal?: AbortSignal;
}

export interface RunOptions<Sofar> extends Abortable {
  /** Hears each report of the job. If it throws, the job is aborted with that error. */
  onReport?: (sofar: Sofar) => void;
}

type ReportOf<J> = J extends (input: never, report: (sofar: infer Sofar) => void) => unknown
  ? Sofar
  : never;

interface Task {
  request: Request;
  hear: (reply: Reply) => void;
  thread?: Thread;
}

export class Pool<Jobs extends { [Name in keyof Jobs]: Job }> {
  #engine: Promise<WebAssembly.Module> | undefined;
  readonly #waiting = new Set<Task>();
  readonly #running = new Set<Task>();
  readonly #idle: Thread[] = [];

  /**
   * @param spawn starts a worker that calls `serve()` of `ninefold/serve`.
   * @param embedded is the default export of `ninefold/fast` or `ninefold/small`.
   */
  constructor(
    private readonly spawn: () => Thread,
    private readonly embedded: string,
  ) {}

  async run<Name extends keyof Jobs & string>(
    name: Name,
    input: Parameters<Jobs[Name]>[0],
    { signal, onReport }: RunOptions<ReportOf<Jobs[Name]>> = {},
  ): Promise<Awaited<ReturnType<Jobs[Name]>>> {
    const engine = await (this.#engine ??= WebAssembly.compile(fromText(this.embedded)));
    signal?.throwIfAborted();
    let abort = () => {};
    try {
      return await new Promise((resolve, reject) => {
        const giveUp = (reason: unknown) => {
          // eslint-disable-next-line @typescript-eslint/prefer-promise-reject-errors -- as fetch() does
          reject(reason);
          this.#abandon(task);
        };
        const hear = (reply: Reply) => {
          try {
            if ("sofar" in reply) onReport?.(reply.sofar as never);
            else if ("result" in reply) resolve(reply.result as never);
            else reject(toError(reply.failure));
          } catch (error) {
            giveUp(error);
          }
        };
        const task: Task = { request: { name, input, engine }, hear };
        abort = () => giveUp(signal?.reason);
        signal?.addEventListener("abort", abort);
        this.#waiting.add(task);
        this.#dispatch();
      });
    } finally {
      signal?.removeEventListener("abort", abort);
    }
  }

  #abandon(task: Task): void {
    task.hear = () => {};
    if (!this.#waiting.delete(task)) setTimeout(() => this.#discard(task), GRACE);
  }

  #discard(task: Task): void {
    if (!this.#running.delete(task)) return;
    task.thread?.terminate();
    this.#dispatch();
  }

  #release(task: Task, thread: Thread): void {
    if (!this.#running.delete(task)) return;
    thread.unref?.();
    this.#idle.push(thread);
    this.#dispatch();
  }

  #dispatch(): void {
    const [task] = this.#waiting;
    if (!task || this.#running.size === MOST_WORKERS) return;
    this.#waiting.delete(task);
    this.#running.add(task);
    const fail = (message: string) => {
      task.hear({ failure: { message } });
      this.#discard(task);
    };
    try {
      const thread = (task.thread = this.#idle.pop() ?? this.spawn());
      thread.onmessage = ({ data }: { data: Reply }) => {
        task.hear(data);
        if (!("sofar" in data)) this.#release(task, thread);
      };
      thread.onerror = ({ message }: { message?: string }) =>
        fail(message ?? "the engine's worker could not be loaded");
      thread.ref?.();
      thread.postMessage(task.request);
    } catch (error) {
      fail((error as Error).message);
    }
  }
}
