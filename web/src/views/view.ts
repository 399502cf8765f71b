import type { Assessment } from "../engine/jobs";
import type { Progress } from "../engine/use-job";
import type { Question } from "../game/game";
import type { Editor } from "../game/history";

export const MODES = ["solve", "play", "explain", "watch", "set"] as const;
export type Mode = (typeof MODES)[number];

export interface ViewProps {
  editor: Editor;
  question: Question;
  assessment: Progress<Assessment>;
  setMode: (mode: Mode) => void;
}
