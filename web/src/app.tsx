/** The frame round the views: the tabs, the dialogs, and the ways that a puzzle comes in. */
import { useLayoutEffect, useMemo, useState } from "preact/hooks";

import { HelpDialog } from "./dialogs/help";
import { NewDialog } from "./dialogs/new";
import { PrintDialog } from "./dialogs/print";
import { ShareDialog } from "./dialogs/share";
import { useJob } from "./engine/use-job";
import { type Game, puzzleKey } from "./game/game";
import { takeLinkedGame } from "./game/link";
import { recall, remember } from "./game/storage";
import { UpdateNotice } from "./offline/update";
import { Button, Problem } from "./parts/controls";
import { isTaken, useWindowEvent } from "./parts/events";
import { WarningBanner } from "./parts/warning";
import { isPhoto } from "./photo/choices";
import { PhotoView } from "./photo/view";
import { LazySetView } from "./setter/lazy";
import { UnfinishedNote, useSettling } from "./setter/unfinished";
import { ShelfDialog } from "./shelf/dialog";
import { Notice, StorageTrouble } from "./shelf/notices";
import { useShelf } from "./shelf/shelf";
import { ExplainView } from "./views/explain";
import { PlayView } from "./views/play";
import { SolveView } from "./views/solve";
import { useSource } from "./views/source";
import { type Mode, MODES } from "./views/view";
import { WatchView } from "./views/watch";
import { capital, messageOf } from "./words";

const DIALOGS = {
  new: "plus",
  shelf: "shelf",
  share: "share",
  print: "print",
  help: "help",
} as const;
type DialogName = keyof typeof DIALOGS;

function Header(props: {
  mode: Mode | null;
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

export function App() {
  const { editor, openKey, notice, trouble } = useShelf();
  const { game, change, open } = editor;
  const [mode, setMode] = useState(
    () => MODES.find((known) => known === recall("mode")) ?? "solve",
  );
  const [dialog, setDialog] = useState<DialogName | null>(null);
  const [photo, setPhoto] = useState<File>();
  const [problem, setProblem] = useState<string>();
  const { puzzle, keysOnly } = game;
  // A move from another tab brings a copy of the puzzle, which need not be solved again.
  const question = useMemo(() => ({ puzzle, keysOnly }), [puzzleKey(puzzle), keysOnly]);
  // The setter asks questions of its own, and a diagnosis of each edit would only slow it.
  const isSetting = mode === "set" && !dialog && !puzzle.warning;
  const assessment = useJob("assess", isSetting ? null : question);
  const unsettled = useSettling(editor);
  const withheld = assessment.value?.verdict === "withheld";
  useLayoutEffect(() => {
    setProblem(undefined);
  }, [game]);
  useLayoutEffect(() => {
    remember("mode", mode);
  }, [mode]);
  useLayoutEffect(() => {
    setPhoto(undefined);
  }, [editor.id]);

  const source = useSource(open, setPhoto);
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
    // A spreadsheet offers a picture of its cells beside their text, and a browser offers a
    // picture's address or name beside the picture.
    const pasted = [...(event.clipboardData?.files ?? [])].find(isPhoto);
    if (pasted && !text?.includes("\t")) {
      event.preventDefault();
      beginPhoto(pasted);
      return;
    }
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
    close();
    void source.open(file);
    setMode("solve");
  });
  useWindowEvent("keydown", (event) => {
    const key = event.key.toLowerCase();
    if (photo || isTaken(event) || !(event.ctrlKey || event.metaKey) || !["y", "z"].includes(key))
      return;
    event.preventDefault();
    change(key === "y" || event.shiftKey ? "redo" : "undo");
  });

  const close = () => setDialog(null);
  const onNew = () => setDialog("new");
  const arrive = () => {
    source.setText("");
    if (mode === "solve") setMode("play");
    close();
  };
  const begin = (made: Game) => {
    open(made);
    arrive();
  };
  const beginPhoto = (file: File) => {
    setPhoto(file);
    close();
  };
  const show = (next: Mode) => {
    setPhoto(undefined);
    setMode(next);
  };
  const endPhoto = (read: Game, next: Mode) => {
    open(read);
    source.setText("");
    show(next);
  };
  const shown = photo ? null : mode;
  const view = { editor, question, assessment, setMode };
  return (
    <>
      <Header mode={shown} onMode={show} onOpen={setDialog} />
      <main>
        <Problem text={problem ?? unsettled} />
        <StorageTrouble trouble={trouble} />
        {photo && <PhotoView file={photo} onDone={endPhoto} onCancel={() => show(mode)} />}
        {shown && <WarningBanner editor={editor} withheld={withheld} />}
        {shown && shown !== "set" && <UnfinishedNote unfinished={game.unfinished} />}
        {shown === "solve" && <SolveView {...view} source={source} />}
        {shown === "play" && <PlayView {...view} onNew={onNew} />}
        {shown === "explain" && <ExplainView {...view} />}
        {shown === "watch" && <WatchView {...view} onNew={onNew} />}
        {shown === "set" && <LazySetView {...view} />}
        <UpdateNotice />
        <Notice {...notice} onShelf={() => setDialog("shelf")} />
      </main>
      {dialog === "shelf" && <ShelfDialog openKey={openKey} onOpened={arrive} onClose={close} />}
      {dialog === "new" && <NewDialog onGame={begin} onPhoto={beginPhoto} onClose={close} />}
      {dialog === "share" && <ShareDialog game={game} onClose={close} />}
      {dialog === "print" && (
        <PrintDialog
          unfinished={game.unfinished}
          question={question}
          assessment={assessment}
          onClose={close}
        />
      )}
      {dialog === "help" && <HelpDialog onClose={close} />}
    </>
  );
}
