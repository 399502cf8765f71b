/** The keys and buttons that act on the cursor's cell or the selected clue. */
import type { Editor } from "../game/history";
import { Button } from "../parts/controls";
import { UndoAndRedo } from "../parts/keypad";
import { areasOf, isSame, NO_REGION, regionsOf, type Sketch } from "./draft";
import { changed, isLine } from "./gestures";
import { REGIONS, type Tool } from "./tools";
import type { Drawing } from "./use-drawing";
import { firstValue } from "./values";
import { nameOf, problemOf } from "./words";

const MOST_ACROSS = 11;

interface PadProps {
  editor: Editor;
  drawing: Drawing;
  tools: Tool[];
}

/** How to use the tool; or which clue is selected, and what it still needs. */
export function Prompt({ editor: { game }, drawing: { tool, work }, tools }: PadProps) {
  const { selected, open } = work;
  if (!selected) return <p class="guidance">{tool.tip}</p>;
  const part = game.unfinished?.find(({ clue }) => clue && isSame(clue, selected));
  const advice = () => {
    if (selected.half) return open ? "Press Done for its copy." : "Tap where its copy starts.";
    if (part && !game.pending) return problemOf(part);
    if (selected.cells.length === 1 && isLine(tool.kind?.geometry)) return "Tap its next cell.";
    return tool.kind?.hasValue && selected.value === undefined ? "Type its value." : "";
  };
  return (
    <p class="guidance">
      <b>{nameOf(game.puzzle, selected, tools)}.</b> {advice()}
    </p>
  );
}

export function Keys({ drawing }: PadProps) {
  const { tool, keys, work } = drawing;
  const areas = tool === REGIONS ? areasOf(regionsOf(work.draft)) : undefined;
  const count = keys.length + (tool.kind ? 1 : 0);
  const idle = tool.kind && !work.selected;
  if (keys.length === 0) return null;
  return (
    <div
      class="keys"
      role="group"
      aria-label="Values"
      style={{ "--across": Math.ceil(count / Math.ceil(count / MOST_ACROSS)) }}
    >
      {keys.map((key, index) => (
        <button
          key={key}
          type="button"
          class="key"
          aria-disabled={idle}
          onClick={() => drawing.type(key)}
        >
          {key}
          {areas && (
            <small aria-hidden="true">{areas[index] === areas.length ? "✓" : areas[index]}</small>
          )}
        </button>
      ))}
      {tool.kind && (
        <button
          type="button"
          class="key"
          aria-label="Backspace"
          aria-disabled={idle}
          onClick={drawing.backspace}
        >
          ←
        </button>
      )}
    </div>
  );
}

export function Actions({ editor, drawing }: PadProps) {
  const { tool, work, commit } = drawing;
  const { draft, selected } = work;
  const alter = (fields: Partial<Sketch>) =>
    selected && commit(changed(work, { ...selected, ...fields }));
  const setRegions = (regions?: number[]) => commit({ draft: { ...draft, regions } });
  const cells = selected?.cells ?? [];
  const geometry = tool.kind?.geometry;
  return (
    <div class="tools">
      <UndoAndRedo editor={editor} />
      <Button kind="tool" icon="erase" label="Erase" onClick={drawing.erase} />
      {tool === REGIONS && (
        <>
          <Button
            kind="tool"
            icon="close"
            label="No regions"
            onClick={() => setRegions(regionsOf(draft).map(() => NO_REGION))}
          />
          <Button
            kind="tool"
            icon="restart"
            label="Boxes"
            disabled={!draft.regions}
            onClick={() => setRegions()}
          />
        </>
      )}
      {isLine(geometry) && (
        <Button
          kind="tool"
          icon="restart"
          label="Reverse"
          disabled={cells.length < 2}
          onClick={() => alter({ cells: cells.toReversed() })}
        />
      )}
      {geometry === "halves" && (
        <Button
          kind="tool"
          icon="restart"
          label="Move copy"
          disabled={!selected || selected.half}
          onClick={() => alter({ cells: cells.slice(0, cells.length / 2), half: true })}
        />
      )}
      {tool.kind && (
        <Button
          kind="tool"
          icon="check"
          label="Done"
          disabled={!selected}
          onClick={drawing.release}
        />
      )}
    </div>
  );
}

/** Turns the selected clue into another kind that lies the same way. */
export function KindChoice({ drawing: { tool, work, commit, pick }, tools }: PadProps) {
  const { selected, draft } = work;
  const alike = tools.filter(({ kind }) => kind?.geometry === tool.kind?.geometry);
  if (!selected || !draft.clues.includes(selected) || alike.length < 2) return null;
  const turnInto = (name: string) => {
    const next = alike.find((one) => one.name === name);
    if (!next?.kind) return;
    const clue = { kind: next.kind.name, cells: selected.cells, value: firstValue(next.kind) };
    commit(changed(work, clue));
    pick(next, clue);
  };
  return (
    <label class="check">
      Change it to
      <select value={tool.name} onChange={(event) => turnInto(event.currentTarget.value)}>
        {alike.map(({ name, title }) => (
          <option key={name} value={name}>
            {title}
          </option>
        ))}
      </select>
    </label>
  );
}
