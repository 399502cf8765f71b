/** Setting a puzzle: drawing its clues, with the verdict on each change. */
import "./setter.css";

import { useMemo, useState } from "preact/hooks";

import { useAbout } from "../engine/about";
import { ask } from "../engine/pool";
import { useJob } from "../engine/use-job";
import { newGame } from "../game/game";
import { recall, remember } from "../game/storage";
import { Board } from "../parts/board";
import { Button, Check, Problem, Status } from "../parts/controls";
import { useKeys } from "../parts/events";
import { RulesCard } from "../parts/rules";
import type { ViewProps } from "../views/view";
import { capital, messageOf } from "../words";
import { regionsOf, type Sketch } from "./draft";
import { CluesHere, Findings, UnfinishedCard } from "./findings";
import { GridCard } from "./grid-card";
import { handleKey } from "./keys";
import { ClueShape, MarginArrows, Regions } from "./overlay";
import { Actions, Keys, KindChoice, Prompt } from "./pad";
import { Palette } from "./palette";
import { standsOutside } from "./places";
import { type Stroke, Surface } from "./surface";
import { GIVENS, REGIONS, type Tool, toolOf, toolsOf } from "./tools";
import { useAnalysis } from "./use-analysis";
import { useDrawing } from "./use-drawing";
import { textOf } from "./values";
import { nameOf, placeOf } from "./words";

export function SetView(props: ViewProps) {
  const about = useAbout();
  const { value: legend, error } = useJob("legend", undefined);
  const tools = useMemo(() => legend && toolsOf(about, legend), [about, legend]);
  return tools ? <Setter {...props} tools={tools} /> : <Problem text={error && capital(error)} />;
}

function Setter(props: ViewProps & { tools: Tool[] }) {
  const { editor, setMode, tools } = props;
  const { puzzle, unfinished = [] } = editor.game;
  const { size } = puzzle;
  const [wanted, setWanted] = useState(recall("true-candidates") !== false);
  // The true candidates are the solution, so a player sees them only by asking.
  const [askedFor, setAskedFor] = useState<string>();
  const isSecret = editor.isPlayed && askedFor !== editor.id;
  const withCandidates = wanted && !isSecret;
  const [stroke, setStroke] = useState<Stroke>();
  const [problem, setProblem] = useState<string>();
  const { picture, judgement, news, stale, candidatesNote } = useAnalysis(props, withCandidates);
  const drawing = useDrawing(editor, tools);
  const { tool, work, cursor, spots, spot, here } = drawing;
  useKeys((event) => handleKey(event, drawing, tools));

  const startBlank = (side: number) => {
    ask("parse", new Uint8Array(side * side)).then(
      (blank) => editor.open(newGame(blank), "blank"),
      (error: unknown) => setProblem(capital(messageOf(error))),
    );
  };
  const trace = (next?: Stroke) => {
    setStroke(next);
    if (next) drawing.aimAt(drawing.aimOf(next));
  };
  const kindOf = (clue: Sketch) => toolOf(clue, tools).kind;
  const shapeOf = (clue: Sketch, look: "selected" | "unfinished") => {
    const kind = kindOf(clue);
    const text = look === "unfinished" && kind?.hasValue ? textOf(clue, kind, puzzle) || "?" : "";
    return <ClueShape size={size} clue={clue} geometry={kind?.geometry} look={look} text={text} />;
  };

  const shown = drawing.preview(stroke);
  const geometry = tool.kind?.geometry;
  const ownRegions = tool === REGIONS || unfinished.some(({ regions }) => regions);
  const outside = work.draft.clues.filter((clue) => standsOutside(kindOf(clue)?.geometry));
  const margin = standsOutside(geometry) || outside.length > 0 ? 1 : 0;
  const classes = [
    "view setter",
    stale && "stale",
    margin && "with-margin",
    ownRegions && "own-regions",
    spot && "on-spots",
  ];
  const pad = { editor, drawing, tools };
  const lists = { puzzle, tools, onSelect: drawing.select };
  return (
    <div class={classes.filter(Boolean).join(" ")}>
      <Status {...news} />
      <Board picture={picture} selected={cursor.cell.current} onSelect={cursor.select}>
        <Surface
          size={size}
          margin={margin}
          active={tool !== GIVENS}
          onHover={(point) => spot && drawing.aimAt(point)}
          onTrace={trace}
          onStroke={drawing.finish}
        >
          {ownRegions && <Regions size={size} regions={regionsOf(shown.draft)} />}
          {standsOutside(geometry) && <MarginArrows size={size} spots={spots} taken={outside} />}
          {spot && !(work.selected && here.includes(work.selected)) && (
            <circle class="cursor" cx={spot.x} cy={spot.y} r={0.27} />
          )}
          {unfinished.map(({ clue }) => clue && shapeOf(clue, "unfinished"))}
          {shown.selected && shapeOf(shown.selected, "selected")}
        </Surface>
      </Board>
      <div class="pad" onMouseDown={(event) => event.preventDefault()}>
        <Palette tools={tools} tool={tool} onPick={drawing.pick} />
        <Keys {...pad} />
        <div aria-live="polite">
          <Prompt {...pad} />
          <p class="unseen">
            {spot &&
              [
                placeOf(puzzle, spot.cells, geometry),
                ...here.map((clue) => nameOf(puzzle, clue, tools)),
              ].join(": ")}
          </p>
        </div>
        <Actions {...pad} />
      </div>
      <div class="details">
        <KindChoice {...pad} />
        {tool === GIVENS && <CluesHere {...lists} clues={here} />}
        <UnfinishedCard {...lists} unfinished={unfinished} />
        {judgement?.verdict === "invalid" && (
          <p class="card">{capital(picture?.fault?.message ?? "")}</p>
        )}
        {judgement && <Findings {...judgement} />}
        <div class="row">
          <Check
            label="True candidates"
            checked={withCandidates}
            onChange={(on) => {
              remember("true-candidates", on);
              setWanted(on);
              setAskedFor(editor.id);
            }}
          />
          <span class="note">{isSecret ? "They would give your game away" : candidatesNote}</span>
        </div>
        <div class="row fill">
          <Button icon="plus" label="Blank grid" onClick={() => startBlank(size)} />
          <Button icon="pencil" label="Play it" onClick={() => setMode("play")} />
        </div>
        <Problem text={problem} />
        <GridCard
          puzzle={puzzle}
          draft={work.draft}
          onDraft={(draft) => drawing.commit({ draft })}
          onSize={startBlank}
        />
        <RulesCard rules={picture?.rules} />
      </div>
    </div>
  );
}
