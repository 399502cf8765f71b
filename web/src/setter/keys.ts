/** The keyboard does all that the pointer does. */
import type { Point } from "./places";
import { GIVENS, type Tool } from "./tools";
import type { Drawing } from "./use-drawing";

const STEPS: Partial<Record<string, Point>> = {
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
};

/** The tool after this one, or before it; or the first of the next group, or of the last. */
function toolAfter(key: string, tool: Tool, tools: Tool[]): Tool | undefined {
  const turn = { "]": 1, "[": -1, "}": 1, "{": -1 }[key];
  if (!turn) return undefined;
  const byGroup = "{}".includes(key);
  const choices = tools.filter((one, at) => !byGroup || one.group !== tools[at - 1]?.group);
  const now = choices.findIndex((one) => (byGroup ? one.group === tool.group : one === tool));
  return choices.at((now + turn) % choices.length);
}

/** Acts on a key, and says whether it meant anything. */
export function handleKey(event: KeyboardEvent, drawing: Drawing, tools: Tool[]): boolean {
  const { key, shiftKey } = event;
  const { tool, work, spot, keys, cursor } = drawing;
  const step = STEPS[key];
  const typed = keys.find((one) => one.toUpperCase() === key.toUpperCase());
  const nextTool = toolAfter(key, tool, tools);
  if (typed) drawing.type(typed);
  else if (nextTool) drawing.pick(nextTool);
  else if (step && spot) drawing.stepAmongSpots(step);
  else if (step && shiftKey && tool !== GIVENS) drawing.stretch(step);
  else if (key === "Enter" || key === " ") drawing.press();
  else if (key === "Escape") drawing.release();
  else if (key === "Backspace" && work.selected && keys.length > 0) drawing.backspace();
  else if (key === "Backspace" || key === "Delete") drawing.erase();
  else if (!tool.kind && (key === "0" || key === ".")) drawing.erase();
  else return !spot && cursor.follow(event);
  return true;
}
