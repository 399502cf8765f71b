import "../styles/new.css";

import { useState } from "preact/hooks";

import { useAbout } from "../engine/about";
import { useJob } from "../engine/use-job";
import type { Game } from "../game/game";
import { recall, remember } from "../game/storage";
import { Check, Choice } from "../parts/controls";
import { PhotoChoices } from "../photo/choices";
import { dailyOf } from "./daily";
import { Dialog } from "./dialog";
import { useOrder } from "./order";
import { useRecipe } from "./recipe";

const KINDS = ["By level", "Daily", "Practice"] as const;

/** The fields for a practice puzzle, and the order that they stand for. */
function usePractice(shown: boolean, onChange: () => void) {
  const { techniques: titles } = useAbout();
  const names = useJob("practicable", shown ? undefined : null).value ?? [];
  const [technique, setTechnique] = useState(
    () => Object.keys(titles).find((name) => name === recall("technique")) ?? "naked-pair",
  );
  const [skip, setSkip] = useState(false);
  const titleOf = (name: string) => titles[name] ?? name;
  const pick = (name: string) => {
    remember("technique", name);
    setTechnique(name);
    onChange();
  };
  const fields = (
    <>
      <label class="menu">
        Technique
        <select value={technique} onChange={({ currentTarget }) => pick(currentTarget.value)}>
          {[...new Set([technique, ...names])]
            .sort((a, b) => titleOf(a).localeCompare(titleOf(b), "en"))
            .map((name) => (
              <option key={name} value={name}>
                {titleOf(name)}
              </option>
            ))}
        </select>
      </label>
      <Check label="Start where it is needed" checked={skip} onChange={setSkip} />
      <p class="note">The puzzle needs this technique, and none that people learn later.</p>
    </>
  );
  return { order: { technique, skip }, fields };
}

export function NewDialog(props: {
  onGame: (game: Game) => void;
  onPhoto: (file: File) => void;
  onClose: () => void;
}) {
  const [kind, setKind] = useState<(typeof KINDS)[number]>("By level");
  const byLevel = useOrder("generate", "Generate", props.onGame);
  const daily = useOrder("daily", "Play today’s puzzle", props.onGame);
  const practice = useOrder("practice", "Generate", props.onGame);
  const { recipe, fields } = useRecipe(kind === "By level", byLevel.cancel);
  const technique = usePractice(kind === "Practice", practice.cancel);
  const today = dailyOf(new Date());
  const form = {
    "By level": { ...byLevel, fields, submit: () => byLevel.submit(recipe) },
    Daily: {
      ...daily,
      fields: (
        <p>
          <b>{today.title}.</b> Everyone gets the same one today, and it is {today.level}. The week
          runs from easy on Monday to expert on Saturday.
        </p>
      ),
      submit: () => daily.submit(today),
    },
    Practice: {
      ...practice,
      fields: technique.fields,
      submit: () => practice.submit(technique.order),
    },
  }[kind];
  return (
    <Dialog title="New puzzle" onClose={props.onClose} onSubmit={form.submit}>
      <PhotoChoices onFile={props.onPhoto} />
      <Choice
        legend="Kind"
        options={KINDS}
        checked={(one) => one === kind}
        onPick={(one) => {
          form.cancel();
          setKind(one);
        }}
      />
      {form.fields}
      {form.footer}
    </Dialog>
  );
}
