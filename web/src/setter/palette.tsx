/** The choice of a tool: first its group, and then its kind of clue. */
import { useId, useLayoutEffect, useRef } from "preact/hooks";

import { Button } from "../parts/controls";
import { type Group, GROUPS, type Tool } from "./tools";

export function Palette(props: { tools: Tool[]; tool: Tool; onPick: (tool: Tool) => void }) {
  const { tools, tool, onPick } = props;
  const name = useId();
  const kinds = useRef<HTMLDivElement>(null);
  const lastUsed = useRef<Partial<Record<Group, Tool>>>({});
  lastUsed.current[tool.group] = tool;
  useLayoutEffect(() => {
    const [row, chip] = [
      kinds.current,
      kinds.current?.querySelector<HTMLElement>(":has(> :checked)"),
    ];
    if (row && chip) row.scrollLeft = chip.offsetLeft - (row.clientWidth - chip.offsetWidth) / 2;
  }, [tool]);

  const toolsIn = (group: Group) => tools.filter((one) => one.group === group);
  return (
    <>
      <div class="tools palette" role="group" aria-label="Tools">
        {(Object.keys(GROUPS) as Group[]).map((group) => (
          <Button
            key={group}
            kind="tool"
            icon={GROUPS[group]}
            label={group}
            pressed={group === tool.group}
            onClick={() => onPick(lastUsed.current[group] ?? toolsIn(group)[0] ?? tool)}
          />
        ))}
      </div>
      {tool.kind && (
        <div ref={kinds} class="kinds" role="radiogroup" aria-label="Kind of clue">
          {toolsIn(tool.group).map((one) => (
            <label key={one.name} class="chip" title={one.rule}>
              <input
                type="radio"
                value={one.name}
                name={name}
                checked={one === tool}
                onChange={() => onPick(one)}
              />
              <span
                class="drawing"
                aria-hidden="true"
                dangerouslySetInnerHTML={{ __html: one.sample ?? "" }}
              />
              {one.title}
            </label>
          ))}
        </div>
      )}
    </>
  );
}
