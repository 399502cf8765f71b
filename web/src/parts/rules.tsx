/** A puzzle's variant rules, in the engine's own sentences, each beside a sample of its clue. */
import type { LegendEntry } from "ninefold";

export function RulesCard({ rules = [] }: { rules?: LegendEntry[] }) {
  if (rules.length === 0) return null;
  return (
    <section class="card" aria-label="Rules">
      {rules.map(({ rule, svg }) => {
        const nameEnd = rule.indexOf(":") + 1;
        return (
          <p key={rule} class="rule-entry">
            {svg && (
              <span class="drawing" aria-hidden="true" dangerouslySetInnerHTML={{ __html: svg }} />
            )}
            <span>
              <b>{rule.slice(0, nameEnd)}</b>
              {rule.slice(nameEnd)}
            </span>
          </p>
        );
      })}
    </section>
  );
}
