/** What the engine knows of rules and levels. It is asked once, before the page is first shown. */
import type { About, Rule } from "ninefold";
import { createContext } from "preact";
import { useContext } from "preact/hooks";

export const AboutContext = createContext<About | null>(null);

export function useAbout(): About {
  const about = useContext(AboutContext);
  if (!about) throw new Error("useAbout() was called outside AboutContext");
  return about;
}

/** The rules that need no regions or cages, and so can be switched on and off. */
export function usePlainRules(): Rule[] {
  return useAbout().ruleDetails.flatMap(({ name, hasData }) => (hasData ? [] : name));
}
