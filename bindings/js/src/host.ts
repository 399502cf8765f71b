/** Where the callbacks of `host.c` lead. */

/** Each gets an address in the module's memory, and returns false to stop the search. */
interface Listeners {
  move?: (move: number) => boolean;
  solution?: (cells: number) => boolean;
  step?: (step: number) => boolean;
}

let listeners: Listeners = {};
let thrown: unknown[] = [];
let deadline = Infinity;

export function setDeadline(milliseconds: number): void {
  deadline = milliseconds === Infinity ? Infinity : performance.now() + milliseconds;
}

/** Runs `body` with callbacks. What they throw waits until the C code has returned. */
export function listening<T>(to: Listeners, body: () => T): T {
  [listeners, thrown] = [to, []];
  try {
    const answer = body();
    if (thrown.length > 0) throw thrown[0];
    return answer;
  } finally {
    listeners = {};
  }
}

function relay(name: keyof Listeners) {
  return (_user: number, item: number): boolean => {
    try {
      return listeners[name]?.(item) === true;
    } catch (error) {
      thrown.push(error);
      return false;
    }
  };
}

export const callbacks = {
  now: (): number => performance.now(),
  poll: (): boolean => performance.now() >= deadline,
  move: relay("move"),
  solution: relay("solution"),
  step: relay("step"),
};
