/** A puzzle's variant rules, in the engine's own sentences. */

export function RulesCard({ sentences = [] }: { sentences?: string[] }) {
  if (sentences.length === 0) return null;
  return (
    <section class="card" aria-label="Rules">
      {sentences.map((sentence) => {
        const nameEnd = sentence.indexOf(":") + 1;
        return (
          <p key={sentence}>
            <b>{sentence.slice(0, nameEnd)}</b>
            {sentence.slice(nameEnd)}
          </p>
        );
      })}
    </section>
  );
}
