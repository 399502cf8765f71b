/** The verdict, the true candidates and the picture of a puzzle being set. */
import { useMemo } from "preact/hooks";

import { useJob, usePicture } from "../engine/use-job";
import { verdictNews } from "../views/verdict";
import type { ViewProps } from "../views/view";
import { newsOf } from "./words";

export function useAnalysis({ editor: { game }, assessment }: ViewProps, withCandidates: boolean) {
  const { puzzle, pending, unfinished = [], keysOnly } = game;
  const trusted =
    !puzzle.warning || keysOnly || (assessment.fresh && assessment.value?.verdict === "unique");
  // An answer about the boxes would tell nothing about regions that are still being drawn.
  const asked = trusted && !unfinished.some(({ regions }) => regions) ? puzzle : null;
  const judged = useJob("judge", asked);
  const judgement = pending ? { fresh: false, done: false } : judged;
  const found = useJob("trueCandidates", withCandidates ? asked : null);

  const current = judgement.fresh ? judged.value : undefined;
  const { candidates } = found.value ?? {};
  const overlay = useMemo(() => {
    if (candidates?.length !== puzzle.givens.length) return {};
    // Old candidates stay for a moment, faded, but as digits they could clash with the new clues.
    const known = candidates.map(([first = 0, second]) => (second || !found.fresh ? 0 : first));
    // On a large grid, thousands of notes that rule nothing out would hide the clues.
    const isNoise = ({ length }: number[]) => puzzle.size > 9 && length === puzzle.size;
    return { entries: known, marks: candidates.map((values) => (isNoise(values) ? [] : values)) };
  }, [puzzle, candidates, found.fresh]);
  const { diagnosis } = current ?? {};
  const marked = useMemo(
    () =>
      diagnosis && [...diagnosis.cells, ...diagnosis.clueSuspects.flatMap(({ cells }) => cells)],
    [diagnosis],
  );
  const drawn = usePicture({ puzzle, ...overlay, marked });

  const fault = drawn.fresh ? drawn.value?.fault?.message : undefined;
  return {
    picture: drawn.value,
    judgement: current,
    news: trusted
      ? newsOf(puzzle, pending ? [] : unfinished, judgement, fault)
      : verdictNews(puzzle, assessment),
    /** Whether any candidates on the board are those of an earlier puzzle. */
    stale: Boolean(pending) || !drawn.fresh || (withCandidates && !found.fresh),
    candidatesNote:
      withCandidates && asked ? noteOn(found.fresh && !pending, found.value?.verdict) : undefined,
  };
}

function noteOn(fresh: boolean, verdict?: string): string | undefined {
  if (!fresh) return "Finding them…";
  if (verdict === "undecided" || !verdict) return "Undecided: they were not found in half a minute";
  return verdict === "unique" || verdict === "multiple" ? undefined : "There are none";
}
