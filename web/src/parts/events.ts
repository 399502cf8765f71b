import { useLayoutEffect, useRef } from "preact/hooks";

/** Listens on the window for as long as a component is shown. */
export function useWindowEvent<Type extends keyof WindowEventMap>(
  type: Type,
  listener: (event: WindowEventMap[Type]) => void,
): void {
  const latest = useRef(listener);
  latest.current = listener;
  useLayoutEffect(() => {
    const relay = (event: WindowEventMap[Type]) => {
      latest.current(event);
    };
    addEventListener(type, relay);
    return () => {
      removeEventListener(type, relay);
    };
  }, [type]);
}

export function within(event: Event, selector: string): boolean {
  return event.target instanceof Element && event.target.closest(selector) !== null;
}

/** Whether an event belongs to a text field or a dialog, and not to the page. */
export function isTaken(event: Event): boolean {
  return within(event, "textarea, dialog, input:is([type=text], [type=number])");
}

/**
 * The control that was last clicked or tapped, until Tab is pressed. It has the focus only as a
 * side effect, and its user means the next key for the board. `:focus-visible` cannot tell this,
 * since a browser turns that on at the first key.
 */
let clicked: Element | null = null;

addEventListener("pointerdown", (event) => {
  if (event.target instanceof Element && !within(event, "dialog")) {
    clicked = event.target.closest("button, label, summary, select, input, a");
  }
});
addEventListener("keydown", (event) => {
  if (event.key === "Tab" && !within(event, "dialog")) clicked = null;
});

/** Whether the control that has the focus has a use for this key. */
function isControlsKey(event: KeyboardEvent): boolean {
  const { key } = event;
  const moves = key.length > 1;
  if (within(event, "[type=range]")) return moves;
  if (event.target instanceof Node && clicked?.contains(event.target)) return false;
  if ([" ", "Enter"].includes(key) && within(event, "button, input, summary, a")) return true;
  return within(event, moves ? "select, input" : "select");
}

/** Keys work wherever the focus is, but for those that a control reached by Tab needs. */
export function useKeys(handle: (event: KeyboardEvent) => boolean): void {
  useWindowEvent("keydown", (event) => {
    if (isTaken(event) || event.ctrlKey || event.metaKey || event.altKey) return;
    if (isControlsKey(event) || !handle(event)) return;
    event.preventDefault();
    // Whoever types digits has left a row of options, which would otherwise take the next arrow.
    if (event.target instanceof HTMLInputElement && event.target.type !== "range") {
      event.target.blur();
    }
  });
}

/** Ctrl+Z undoes; with Shift, or as Ctrl+Y, it redoes. */
export function useUndoKeys(change?: (change: "undo" | "redo") => void): void {
  useWindowEvent("keydown", (event) => {
    const key = event.key.toLowerCase();
    const isShortcut = (event.ctrlKey || event.metaKey) && ["y", "z"].includes(key);
    if (!change || !isShortcut || isTaken(event)) return;
    event.preventDefault();
    change(key === "y" || event.shiftKey ? "redo" : "undo");
  });
}

/** The most milliseconds and pixels between the two taps of a double tap. */
const DOUBLE_TAP = { time: 500, distance: 24 };

/** After a tap that changes what lies under the finger, a second one must not press that too. */
export function ignoreSecondTap(first: MouseEvent): void {
  const byKeyboard = first.detail === 0;
  if (byKeyboard) return;
  const listening = new AbortController();
  const ignore = (event: MouseEvent) => {
    const distance = Math.hypot(event.clientX - first.clientX, event.clientY - first.clientY);
    if (event.timeStamp - first.timeStamp > DOUBLE_TAP.time || distance > DOUBLE_TAP.distance) {
      listening.abort();
    } else {
      event.preventDefault();
      event.stopPropagation();
    }
  };
  for (const type of ["mousedown", "click"] as const) {
    addEventListener(type, ignore, { capture: true, signal: listening.signal });
  }
}
