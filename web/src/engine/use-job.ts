import { useEffect, useLayoutEffect, useMemo, useState } from "preact/hooks";

import { messageOf } from "../words";
import type { Input, JobName, Output, Picture, Scene } from "./jobs";
import { pool } from "./pool";

/** Milliseconds for which an old answer stays on show, so that quick ones do not flicker. */
const LINGER = 150;

export interface Progress<Value> {
  value?: Value;
  error?: string;
  /** Whether the value is that of the present input. */
  fresh: boolean;
  done: boolean;
}

type Reply<Value> = Omit<Progress<Value>, "fresh">;

/** Runs a job whenever its input is a new object, and abandons the one before. */
export function useJob<Name extends JobName>(
  name: Name,
  input: Input<Name> | null,
  linger = LINGER,
): Progress<Output<Name>> {
  const [last, setLast] = useState<{ input: unknown; reply: Reply<Output<Name>> } | null>(null);
  useLayoutEffect(() => {
    if (input === null) {
      setLast(null);
      return;
    }
    const timer = linger === Infinity ? undefined : setTimeout(setLast, linger, null);
    const abandoning = new AbortController();
    const { signal } = abandoning;
    const show = (reply: Reply<Output<Name>>) => {
      if (signal.aborted) return;
      clearTimeout(timer);
      setLast({ input, reply });
    };
    const onReport = (sofar: unknown) => show({ done: false, value: sofar as Output<Name> });
    pool.run(name, input, { signal, onReport }).then(
      (value) => show({ done: true, value }),
      (error: unknown) => show({ done: true, error: messageOf(error) }),
    );
    return () => {
      clearTimeout(timer);
      abandoning.abort();
    };
  }, [name, input, linger]);
  if (input === null || last === null) return { fresh: false, done: false };
  const fresh = last.input === input;
  return { ...last.reply, fresh, done: fresh && last.reply.done };
}

let onPicture: () => void;

/** Once a board has been drawn, downloads no longer hold the player up. */
export const firstPicture = new Promise<void>((resolve) => (onPicture = resolve));

/** The latest picture of a scene. The one before stays until it comes. */
export function usePicture({ puzzle, entries, marks, marked, step }: Scene): Progress<Picture> {
  const scene = useMemo(
    () => ({ puzzle, entries, marks, marked, step }),
    [puzzle, entries, marks, marked, step],
  );
  const picture = useJob("draw", scene, Infinity);
  useEffect(() => {
    if (picture.done) onPicture();
  }, [picture.done]);
  return picture;
}
