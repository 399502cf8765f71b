/** The choice of what to generate, for playing and for printing. */
import type { About, GenerateOptions, Level } from "ninefold";
import { useState } from "preact/hooks";

import { useAbout } from "../engine/about";
import { recall, remember } from "../game/storage";
import { Choice, toggled } from "../parts/controls";
import { capital, SIZES } from "../words";

/** "Any" level still makes a puzzle that a person can solve. */
const HARDEST_EXPERT = 6.9;

interface Recipe {
  level: Level | "any";
  size: number;
  rules: string[];
}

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

/** The fields, and the options that they stand for. The choice is kept for the next time. */
export function useRecipe(onChange: () => void) {
  const about = useAbout();
  const [recipe, setRecipe] = useState(() => recalled(about));
  const { level, size, rules } = recipe;
  const update = (part: Partial<Recipe>) => {
    remember("recipe", { ...recipe, ...part });
    setRecipe({ ...recipe, ...part });
    onChange();
  };
  const options: GenerateOptions = {
    ...(level === "any" ? { max: HARDEST_EXPERT } : { level }),
    size,
    rules,
    symmetry: size <= 9 && rules.length === 0 ? "rotate180" : "none",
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
        onPick={(one) => update({ rules: toggled(rules, one) })}
      />
      <p class="note">{sentences.join(" ") || "Classic rules."}</p>
    </>
  );
  return { options, fields };
}
