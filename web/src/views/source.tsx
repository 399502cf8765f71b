/** Puzzles from text: typed, pasted anywhere on the page, or in a file. */
import { useId, useLayoutEffect, useMemo, useState } from "preact/hooks";

import { useJob } from "../engine/use-job";
import { EXAMPLES } from "../game/examples";
import { newGame } from "../game/game";
import type { Editor } from "../game/history";
import { withLinkedMarks } from "../game/link";
import { Button, FileLink, Problem } from "../parts/controls";
import { isPhoto, PhotoChoices } from "../photo/choices";
import { capital } from "../words";

/** Of a larger file only the start is read, since it must all be in memory twice. */
const MOST_MEGABYTES = 100;

/** So many puzzles are kept at hand. To reach any other, the text is read again. */
const AT_HAND = 1000;

/** A new object each time, so that the same text can be loaded again. */
interface Given {
  content: string | Uint8Array;
  name?: string;
  /** Whether it is only the start of its file. */
  cut?: boolean;
  /** Whether it is being typed, so that each key replaces the puzzle of the key before. */
  typed?: boolean;
}

export function useSource(open: Editor["open"], onPhoto: (file: File) => void) {
  const [given, setGiven] = useState<Given>({ content: "" });
  const [index, setIndex] = useState(0);
  const { content, name, cut } = given;
  const text = typeof content === "string" ? content : "";
  const first = index - (index % AT_HAND);
  const excerpt = useMemo(
    () => (content === text && !text.trim() ? null : { content, first, length: AT_HAND }),
    [given, first],
  );
  const { value, error, fresh } = useJob("read", excerpt, Infinity);
  const reading = fresh ? value?.readings[index - first] : undefined;
  useLayoutEffect(() => {
    if (!reading?.puzzle) return;
    const { puzzle, notes } = reading;
    const bare = newGame(puzzle);
    const isLink = notes !== undefined && /^[-\da-z]+$/.test(notes) && text.includes("#p=");
    const game = isLink ? withLinkedMarks(bare, notes, /[&;]candidates=/.test(text)) : bare;
    open(game, given.typed ? "typed" : given);
  }, [reading]);

  const actions = useMemo(() => {
    const give = (next: Given) => {
      setGiven(next);
      setIndex(0);
    };
    return {
      setIndex,
      setText: (content: string, typed = false) => {
        give({ content, typed });
      },
      open: async (file: File) => {
        if (isPhoto(file)) {
          onPhoto(file);
          return;
        }
        const bytes = new Uint8Array(await file.slice(0, MOST_MEGABYTES * 1e6).arrayBuffer());
        give({ content: bytes, name: file.name, cut: bytes.length < file.size });
      },
    };
  }, []);
  const problem = fresh ? (error ?? reading?.error) : undefined;
  return {
    ...actions,
    text,
    name,
    cut,
    index,
    // The last record of a file that was cut short may be only part of a puzzle.
    count: (value?.count ?? 0) - (cut ? 1 : 0),
    needsCard: Boolean(problem) || (fresh && (value?.count ?? 0) > 1),
    problem: problem && (name ? `${name}: ${problem}` : capital(problem)),
  };
}

export type Source = ReturnType<typeof useSource>;

/** The way through a text that has several puzzles. */
function Pager({ source: { name, cut, index, count, setIndex } }: { source: Source }) {
  const [number, total] = [index + 1, count].map((one) => one.toLocaleString("en"));
  return (
    <>
      <div class="row spread">
        <Button
          kind="bare"
          icon="back"
          label="Previous puzzle"
          disabled={index === 0}
          onClick={() => setIndex(index - 1)}
        />
        <span class="place" aria-live="polite">
          Puzzle {number} of {total}
          {name && ` in ${name}`}
        </span>
        <Button
          kind="bare"
          icon="forward"
          label="Next puzzle"
          disabled={index + 1 === count}
          onClick={() => setIndex(index + 1)}
        />
      </div>
      <form
        class="row jump"
        onSubmit={(event) => {
          event.preventDefault();
          setIndex(Number(new FormData(event.currentTarget).get("number")) - 1);
        }}
      >
        <label>
          Go to puzzle <input name="number" type="number" min={1} max={count} required />
        </label>
        <Button label="Go" />
      </form>
      {cut && (
        <p class="note">
          Only the first {MOST_MEGABYTES} MB of this file were read. The ninefold command reads
          files of any size.
        </p>
      )}
    </>
  );
}

export function SourceCard({ source }: { source: Source }) {
  const { text, count, problem, setText, open } = source;
  const id = useId();
  return (
    <section class="card">
      <div class="row spread">
        <label for={id} class="heading">
          Paste or type a puzzle
        </label>
        <FileLink label="Open a file" onFile={(file) => void open(file)} />
      </div>
      <textarea
        id={id}
        rows={3}
        value={text}
        spellcheck={false}
        autocapitalize="off"
        autocomplete="off"
        placeholder="Any layout: 81 characters, a grid from a forum, spreadsheet cells, an array from code…"
        onInput={(event) => setText(event.currentTarget.value, true)}
      />
      <Problem text={problem} />
      <PhotoChoices onFile={(file) => void open(file)} />
      {count > 1 && <Pager source={source} />}
      <p class="examples">
        Try
        {Object.entries(EXAMPLES).map(([label, line]) => (
          <button key={label} type="button" class="anchor" onClick={() => setText(line)}>
            {label}
          </button>
        ))}
      </p>
    </section>
  );
}
