/** The list of the games on the shelf. */
import type { Level } from "ninefold";
import { useEffect, useMemo, useState } from "preact/hooks";

import { Dialog } from "../dialogs/dialog";
import type { Preview } from "../engine/jobs";
import { useJob } from "../engine/use-job";
import { digitsOf, type Game } from "../game/game";
import { Drawing } from "../parts/board";
import { Button, Check, Problem } from "../parts/controls";
import { capital, counted, duration, messageOf, qualified } from "../words";
import { list, secondsOf, type Summary } from "./database";
import { discard, resume } from "./shelf";

const PAGE = 12;

function nameOf({ title, puzzle }: Game, level?: Level): string {
  const { size, rules, clues = [] } = puzzle;
  const kinds = [...new Set([...rules, ...clues.map(({ kind }) => kind)])].join(", ");
  return title ?? capital([level, `${size}×${size}`, kinds].filter(Boolean).join(" "));
}

function blanksOf({ puzzle, entries }: Game): number {
  return digitsOf(puzzle, entries).filter((digit) => digit === 0).length;
}

function progressOf(game: Game, solved: boolean): string {
  if (solved) return qualified(game.puzzle, "Solved");
  return blanksOf(game) ? `${counted(blanksOf(game), "cell")} to go` : "Filled in, with a clash";
}

/** A damaged record counts as unfinished, so that it can be found and deleted. */
function isUnfinished({ game }: Summary): boolean {
  try {
    return blanksOf(game) > 0;
  } catch {
    return true;
  }
}

interface EntryProps {
  summary: Summary;
  /** Null if the record is damaged. */
  preview: Preview | null;
  isOpen: boolean;
  onPick: () => void;
  onDelete: () => void;
}

function Entry({ summary: { id, time, game }, preview, isOpen, onPick, onDelete }: EntryProps) {
  const [seconds, setSeconds] = useState(0);
  useEffect(() => void secondsOf(id).then(setSeconds), [id]);
  const when = new Date(time).toLocaleString([], { dateStyle: "medium", timeStyle: "short" });
  return (
    <li>
      {preview ? (
        <button type="button" aria-current={isOpen || undefined} onClick={onPick}>
          <Drawing puzzle={game.puzzle} svg={preview.svg} />
          <b>{nameOf(game, preview.level)}</b>
          <span>
            {progressOf(game, preview.solved)}
            {seconds > 0 && ` · ${duration(seconds)}`}
          </span>
          <small>{isOpen ? "On the board now" : when}</small>
        </button>
      ) : (
        <p class="note">This game’s record is damaged, and cannot be read.</p>
      )}
      {!isOpen && <Button kind="bare" icon="trash" label="Delete" onClick={onDelete} />}
    </li>
  );
}

export function ShelfDialog(props: { openKey: string; onOpened: () => void; onClose: () => void }) {
  const { openKey, onOpened, onClose } = props;
  const [summaries, setSummaries] = useState<Summary[]>();
  const [unfinishedOnly, setUnfinishedOnly] = useState(false);
  const [wantedPage, setPage] = useState(0);
  const [restorers, setRestorers] = useState<(() => Promise<void>)[]>([]);
  const [problem, setProblem] = useState<string>();
  useEffect(() => void list().then(setSummaries), [openKey, restorers]);

  const listed = useMemo(
    () => summaries?.filter((summary) => !unfinishedOnly || isUnfinished(summary)) ?? [],
    [summaries, unfinishedOnly],
  );
  const pages = Math.max(Math.ceil(listed.length / PAGE), 1);
  const page = Math.min(wantedPage, pages - 1);
  const onPage = useMemo(() => listed.slice(page * PAGE, (page + 1) * PAGE), [listed, page]);
  const { value: previews, error } = useJob("preview", onPage, Infinity);

  const attempt = (action: () => Promise<void>) => () => {
    action().catch((thrown: unknown) => setProblem(capital(messageOf(thrown))));
  };
  const pick = async (summary: Summary) => {
    if (await resume(summary)) onOpened();
    else setProblem("That game is no longer on the shelf.");
  };
  const remove = async (summary: Summary) => {
    const restore = await discard(summary);
    setRestorers((earlier) => [...earlier, restore]);
  };
  const putBack = async () => {
    await restorers.at(-1)?.();
    setRestorers(restorers.slice(0, -1));
  };
  const all = summaries?.length ?? 0;
  return (
    <Dialog title="Shelf" onClose={onClose}>
      <p class="note">
        {summaries && `${counted(all, "game")}, kept in this browser only.`} Each has its own
        digits, notes, clock and undo.
      </p>
      {(all > PAGE || unfinishedOnly) && (
        <Check label="Unfinished only" checked={unfinishedOnly} onChange={setUnfinishedOnly} />
      )}
      <Problem text={problem ?? error} />
      <ul class="shelf" aria-label="Games">
        {previews?.map(({ summary, preview }) => (
          <Entry
            key={summary.key}
            summary={summary}
            preview={preview}
            isOpen={summary.key === openKey}
            onPick={attempt(() => pick(summary))}
            onDelete={attempt(() => remove(summary))}
          />
        ))}
      </ul>
      {pages > 1 && (
        <div class="row spread">
          <Button label="Newer" disabled={page === 0} onClick={() => setPage(page - 1)} />
          <span aria-live="polite">
            Page {page + 1} of {pages}
          </span>
          <Button label="Older" disabled={page + 1 === pages} onClick={() => setPage(page + 1)} />
        </div>
      )}
      <div class="live notices" aria-live="polite">
        {restorers.length > 0 && (
          <div class="notice">
            <p>{counted(restorers.length, "game")} deleted.</p>
            <Button kind="quiet" label="Put back" onClick={attempt(putBack)} />
          </div>
        )}
      </div>
    </Dialog>
  );
}
