import type { Step } from "ninefold";

/** What the colours of a drawn step mean. */
function Legend({ step }: { step: Step }) {
  const has = (kind: string) => step.parts?.some((part) => part.kind === kind) ?? false;
  const chained = step.links.length > 0 && !has("color");
  const patterned = step.marks.length > step.placements.length && !has("color") && !has("set");
  const entries = {
    placement: step.placements.length > 0 && "goes here",
    elimination: step.eliminations.length > 0 && "ruled out",
    on: chained ? "true in the chain" : patterned && "the pattern",
    fin: has("fin") && "the fin",
    off: chained && "false in the chain",
  };
  return (
    <ul class="legend" aria-hidden="true">
      {Object.entries(entries).map(
        ([role, text]) =>
          text && (
            <li key={role} class={role}>
              {text}
            </li>
          ),
      )}
    </ul>
  );
}

export function StepText({ step }: { step: Step }) {
  return (
    <>
      <div class="prose" tabIndex={0} role="group" aria-label="Reasoning">
        {step.text.split("\n").map((line, index) => (
          <p key={index}>{line}</p>
        ))}
      </div>
      <Legend step={step} />
    </>
  );
}
