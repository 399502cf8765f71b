/** The frame round the views: the tabs, the dialogs and the notices. */
import { useLayoutEffect, useMemo, useState } from "preact/hooks";

import { HelpDialog } from "./dialogs/help";
import { NewDialog } from "./dialogs/new";
import { PrintDialog } from "./dialogs/print";
import { ShareDialog } from "./dialogs/share";
import { useJob } from "./engine/use-job";
import { type Game, puzzleKey } from "./game/game";
import { recall, remember } from "./game/storage";
import { useIncoming } from "./incoming";
import { UpdateNotice } from "./offline/update";
import { Button, Problem } from "./parts/controls";
import { useUndoKeys } from "./parts/events";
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
import { capital } from "./words";

const DIALOGS = {
  new: "plus",
  shelf: "shelf",
  share: "share",
  print: "print",
  help: "help",
} as const;
type DialogName = keyof typeof DIALOGS;

function Header(props: {
  /** Null while a picture is being checked, when the game is not on show. */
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
            disabled={!props.mode && ["share", "print"].includes(name)}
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
  // A picture is picked far down the page, and its view and the next begin at the top.
  useLayoutEffect(() => {
    scrollTo(0, 0);
  }, [photo]);
  useUndoKeys(photo ? undefined : change);

  const source = useSource(open, setPhoto);
  const close = () => setDialog(null);
  const onNew = () => setDialog("new");
  const show = (next: Mode) => {
    setPhoto(undefined);
    setMode(next);
  };
  const arrive = (next: Mode = mode === "solve" ? "play" : mode) => {
    source.setText("");
    show(next);
    close();
  };
  const begin = (made: Game, next?: Mode) => {
    open(made);
    arrive(next);
  };
  // A setter stays in Set, unless the text is faulty or has several puzzles, which Solve can show.
  const showSource = () => show(mode === "set" ? mode : "solve");
  useLayoutEffect(() => {
    if (mode === "set" && source.needsCard) setMode("solve");
  }, [source.needsCard]);
  const openFile = (file: File) => {
    close();
    if (!isPhoto(file)) showSource();
    void source.open(file);
  };
  useIncoming({
    link: (linked) => begin(linked, "play"),
    text: (text) => {
      source.setText(text);
      showSource();
    },
    file: openFile,
    problem: setProblem,
  });

  const shown = photo ? null : mode;
  const view = { editor, question, assessment, setMode };
  return (
    <>
      <Header mode={shown} onMode={show} onOpen={setDialog} />
      <main>
        <Problem text={problem ?? unsettled} />
        <StorageTrouble trouble={trouble} />
        {photo && <PhotoView file={photo} onDone={begin} onCancel={() => show(mode)} />}
        {shown && <WarningBanner editor={editor} withheld={withheld} />}
        {shown && shown !== "set" && <UnfinishedNote unfinished={game.unfinished} />}
        {shown === "solve" && <SolveView {...view} source={source} />}
        {shown === "play" && <PlayView {...view} onNew={onNew} />}
        {shown === "explain" && <ExplainView {...view} />}
        {shown === "watch" && <WatchView {...view} onNew={onNew} />}
        {shown === "set" && <LazySetView {...view} />}
        <div class="notices" aria-live="polite">
          <UpdateNotice />
          <Notice {...notice} id={editor.id} onShelf={() => setDialog("shelf")} />
        </div>
      </main>
      {dialog === "shelf" && (
        <ShelfDialog openKey={openKey} onOpened={() => arrive()} onClose={close} />
      )}
      {dialog === "new" && <NewDialog onGame={begin} onPhoto={openFile} onClose={close} />}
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
