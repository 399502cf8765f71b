/** Small values that outlast a reload. A tab finds its own first, and else the last tab's. */

const PREFIX = "ninefold.1.";

/** Storage may be forbidden or full, and then values last as long as the page. */
const held = new Map<string, unknown>();

export function recall(key: string): unknown {
  return held.has(key) ? held.get(key) : (recallAll(key).at(-1) ?? null);
}

export function remember(key: string, value: unknown): void {
  held.set(key, value);
  try {
    const text = JSON.stringify(value);
    sessionStorage.setItem(PREFIX + key, text);
    localStorage.setItem(PREFIX + key, text);
  } catch {
    // It is held.
  }
}

/** The value of the last tab used, and then this tab's own. */
export function recallAll(key: string): unknown[] {
  return (["localStorage", "sessionStorage"] as const).flatMap((storage) => {
    try {
      return [JSON.parse(window[storage].getItem(PREFIX + key) ?? "") as unknown];
    } catch {
      return [];
    }
  });
}

export function forget(key: string): void {
  sessionStorage.removeItem(PREFIX + key);
  localStorage.removeItem(PREFIX + key);
}
