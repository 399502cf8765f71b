/** The choice of what to generate, for playing and for printing. */
import type { About } from "ninefold";
import { useState } from "preact/hooks";

import { useAbout } from "../engine/about";
import type { Recipe } from "../engine/new-puzzles";
import { useJob } from "../engine/use-job";
import { recall, remember } from "../game/storage";
import { Choice, toggled } from "../parts/controls";
import { capital, SIZES } from "../words";

function levelChoices({ levels }: About): Recipe["level"][] {
  return [...levels, "any"];
}

function ruleChoices({ recipeRules }: About): string[] {
  return recipeRules.map(({ name }) => name);
}

function recalled(about: About): Recipe {
  const { level, size, rules } = (recall("recipe") ?? {}) as Partial<Recipe>;
  return {
    level: levelChoices(about).find((known) => known === level) ?? "medium",
    size: SIZES.find((known) => known === size) ?? 9,
    rules: ruleChoices(about).filter((known) => Array.isArray(rules) && rules.includes(known)),
  };
}

/**
 * The fields, and the recipe that they stand for. Choices that cannot work are greyed out. The
 * level that was wanted is kept, for a larger grid and for the next time.
 */
export function useRecipe(shown: boolean, onChange: () => void) {
  const about = useAbout();
  const [recipe, setRecipe] = useState(() => recalled(about));
  const { value: possible, fresh } = useJob("choices", shown ? recipe : null, Infinity);
  const { level, size, rules } = fresh && possible ? possible.recipe : recipe;
  const update = (part: Partial<Recipe>) => {
    const next = { ...recipe, rules, ...part };
    remember("recipe", next);
    setRecipe(next);
    onChange();
  };
  const sentences = about.recipeRules
    .filter(({ name }) => rules.includes(name))
    .map(({ rule }) => `${capital(rule)}.`);
  const fields = (
    <>
      <Choice
        legend="Level"
        options={levelChoices(about)}
        name={capital}
        checked={(one) => one === level}
        disabled={(one) => possible?.levels.includes(one) === false}
        onPick={(one) => update({ level: one })}
      />
      <Choice
        legend="Size"
        options={SIZES}
        name={(one) => `${one}×${one}`}
        checked={(one) => one === size}
        onPick={(one) => update({ size: one })}
      />
      <Choice
        several
        legend="Variants"
        options={ruleChoices(about)}
        name={capital}
        checked={(one) => rules.includes(one)}
        disabled={(one) => possible?.rules.includes(one) === false}
        onPick={(one) => update({ rules: toggled(rules, one) })}
      />
      <p class="note">{sentences.join(" ") || "Classic rules."}</p>
    </>
  );
  return { recipe, fields };
}
