/** The frame round the views: the game's history, the tabs, and the ways that a puzzle comes in. */
import type { Puzzle } from "ninefold";
import { useLayoutEffect, useMemo, useReducer, useState } from "preact/hooks";

import { HelpDialog } from "./dialogs/help";
import { NewDialog } from "./dialogs/new";
import { PrintDialog } from "./dialogs/print";
import { ShareDialog } from "./dialogs/share";
import { useJob } from "./engine/use-job";
import { type Game, newGame, samePuzzle } from "./game/game";
import { changed, type Editor, type History, present } from "./game/history";
import { takeLinkedGame } from "./game/link";
import { saveHistory } from "./game/session";
import { recall, remember } from "./game/storage";
import { Button, Problem } from "./parts/controls";
import { isTaken, useWindowEvent } from "./parts/events";
import { WarningBanner } from "./parts/warning";
import { ExplainView } from "./views/explain";
import { PlayView } from "./views/play";
import { SolveView } from "./views/solve";
import { useSource } from "./views/source";
import { type Mode, MODES } from "./views/view";
import { WatchView } from "./views/watch";
import { capital, messageOf } from "./words";

const DIALOGS = { new: "plus", share: "share", print: "print", help: "help" } as const;
type DialogName = keyof typeof DIALOGS;

function Header(props: {
  mode: Mode;
  onMode: (mode: Mode) => void;
  onOpen: (name: DialogName) => void;
}) {
  return (
    <header>
      <h1>
        <img src="icon.svg" alt="" />
        Ninefold
      </h1>
      <nav aria-label="Views">
        {MODES.map((mode) => (
          <button
            key={mode}
            type="button"
            aria-current={mode === props.mode ? "page" : undefined}
            onClick={() => props.onMode(mode)}
          >
            {capital(mode)}
          </button>
        ))}
      </nav>
      <div class="actions">
        {(Object.keys(DIALOGS) as DialogName[]).map((name) => (
          <Button
            key={name}
            kind="quiet"
            icon={DIALOGS[name]}
            label={capital(name)}
            onClick={() => props.onOpen(name)}
          />
        ))}
      </div>
    </header>
  );
}

/** The same puzzle again, with no work of its own, leaves the player's work as it is. */
function opened(now: Game, next: Game): Game {
  const bare = JSON.stringify(next) === JSON.stringify(newGame(next.puzzle));
  return bare && samePuzzle(now.puzzle, next.puzzle) ? now : next;
}

export function App({ initial }: { initial: History }) {
  const [history, change] = useReducer(changed, initial);
  const [mode, setMode] = useState(
    () => MODES.find((known) => known === recall("mode")) ?? "solve",
  );
  const [dialog, setDialog] = useState<DialogName | null>(null);
  const [problem, setProblem] = useState<string>();
  const game = present(history);
  const { puzzle, keysOnly } = game;
  const question = useMemo(() => ({ puzzle, keysOnly }), [puzzle, keysOnly]);
  const assessment = useJob("assess", question);
  const withheld = assessment.value?.verdict === "withheld";
  useLayoutEffect(() => {
    saveHistory(history);
    setProblem(undefined);
  }, [history]);
  useLayoutEffect(() => {
    remember("mode", mode);
  }, [mode]);

  const open: Editor["open"] = (next) => change((now) => opened(now, next));
  const source = useSource((read) => open(newGame(read)));
  const followLink = () => {
    takeLinkedGame().then(
      (linked) => {
        if (!linked) return;
        open(linked);
        setMode("play");
      },
      (error: unknown) => {
        setProblem(`This link holds no puzzle that can be read: ${messageOf(error)}`);
      },
    );
  };
  useLayoutEffect(followLink, []);
  useWindowEvent("hashchange", followLink);
  useWindowEvent("paste", (event) => {
    const text = event.clipboardData?.getData("text");
    if (isTaken(event) || !text) return;
    source.setText(text);
    setMode("solve");
  });
  useWindowEvent("dragover", (event) => {
    if (event.dataTransfer?.types.includes("Files")) event.preventDefault();
  });
  useWindowEvent("drop", (event) => {
    const file = event.dataTransfer?.files[0];
    if (!file) return;
    event.preventDefault();
    void source.open(file);
    setMode("solve");
  });
  useWindowEvent("keydown", (event) => {
    const key = event.key.toLowerCase();
    if (isTaken(event) || !(event.ctrlKey || event.metaKey) || !["y", "z"].includes(key)) return;
    event.preventDefault();
    change(key === "y" || event.shiftKey ? "redo" : "undo");
  });

  const close = () => setDialog(null);
  const onNew = () => setDialog("new");
  const begin = (made: Puzzle) => {
    open(newGame(made));
    source.setText("");
    if (mode === "solve") setMode("play");
    close();
  };
  const editor = {
    game,
    change,
    open,
    canUndo: history.at > 0,
    canRedo: history.at + 1 < history.games.length,
  };
  const view = { editor, question, assessment, setMode };
  return (
    <>
      <Header mode={mode} onMode={setMode} onOpen={setDialog} />
      <main>
        <Problem text={problem} />
        <WarningBanner editor={editor} withheld={withheld} />
        {mode === "solve" && <SolveView {...view} source={source} />}
        {mode === "play" && <PlayView {...view} onNew={onNew} />}
        {mode === "explain" && <ExplainView {...view} />}
        {mode === "watch" && <WatchView {...view} onNew={onNew} />}
      </main>
      {dialog === "new" && <NewDialog onPuzzle={begin} onClose={close} />}
      {dialog === "share" && <ShareDialog game={game} onClose={close} />}
      {dialog === "print" && (
        <PrintDialog question={question} withheld={withheld} onClose={close} />
      )}
      {dialog === "help" && <HelpDialog onClose={close} />}
    </>
  );
}
