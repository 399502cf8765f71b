import { useEffect, useState } from "preact/hooks";

import type { Input, Output } from "../engine/jobs";
import { useJob } from "../engine/use-job";
import { Button, Problem } from "../parts/controls";
import { capital } from "../words";

/** A dialog's long job, with the button that starts it and the one that stops it. */
export function useOrder<Name extends "generate" | "daily" | "practice" | "print">(
  name: Name,
  label: string,
  onDone: (value: Output<Name>) => void,
) {
  const [input, place] = useState<Input<Name> | null>(null);
  const { value, error, done } = useJob(name, input, 0);
  useEffect(() => {
    if (done && value) onDone(value);
  }, [done, value]);
  const cancel = () => place(null);
  const busy = input !== null && !done;
  const footer = (
    <>
      <Problem text={error && capital(error)} />
      <div class="row footer">
        <span class="note" role="status">
          {busy && "Working… Large and rare puzzles take a while."}
        </span>
        {busy && <Button label="Stop" onClick={cancel} />}
        <Button kind="primary" label={label} disabled={busy} />
      </div>
    </>
  );
  const submit = (order: Input<Name>) => {
    if (!busy) place(order);
  };
  return { submit, cancel, footer };
}
