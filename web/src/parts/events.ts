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
  return within(event, "textarea, select, dialog, input[type=text]");
}

/** Keys work wherever the focus is, but for those that a focused control needs. */
export function useKeys(handle: (event: KeyboardEvent) => boolean): void {
  useWindowEvent("keydown", (event) => {
    if (isTaken(event) || event.ctrlKey || event.metaKey || event.altKey) return;
    if ([" ", "Enter"].includes(event.key) && within(event, "button, input, summary, a")) return;
    if (event.key.length > 1 && within(event, "input")) return;
    if (handle(event)) event.preventDefault();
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
