/** Line icons on a grid of 24 units. */
const PATHS = {
  back: "M15 5l-7 7 7 7",
  bulb: "M9.5 20.5h5M9 17c0-2.5-3-3.5-3-7.5a6 6 0 0 1 12 0c0 4-3 5-3 7.5z",
  cage: "M4 8V4h4M11 4h2M16 4h4v4M20 11v2M20 16v4h-4M13 20h-2M8 20H4v-4M4 13v-2",
  cell: "M4 4h16v16H4zM12 8a4 4 0 1 0 .01 0",
  check: "M5 12.5l4.5 4.5L19 7.5",
  close: "M6 6l12 12M18 6L6 18",
  dot: "M12 3v5.5M12 15.5V21M12 8.5a3.5 3.5 0 1 0 .01 0",
  dots: "M6 12h.01M12 12h.01M18 12h.01",
  erase: "M9 5h11v14H9l-6-7zM12 9.5l5 5M17 9.5l-5 5",
  eye: "M2.5 12c5-8.5 14-8.5 19 0-5 8.5-14 8.5-19 0zM12 9.5a2.5 2.5 0 1 0 .01 0",
  first: "M18 5l-7 7 7 7M6 5v14",
  forward: "M9 5l7 7-7 7",
  help: "M8.5 8.5a3.5 3.5 0 1 1 5 3.2c-1 .5-1.5 1.2-1.5 2.8M12 19h.01",
  last: "M6 5l7 7-7 7M18 5v14",
  line: "M6.5 14a3 3 0 1 0 .01 0M8.5 14.5L14 6h6",
  marks: "M6 6h.5M12 6h.5M18 6h.5M6 12h.5M12 12h.5M18 12h.5M6 18h.5M12 18h.5M18 18h.5",
  outside: "M3 12h7M7.5 9l3 3-3 3M21 4h-7v16h7M14 12h7",
  pause: "M8.5 5v14M15.5 5v14",
  pencil: "M4 20l1-4.5L16.5 4 20 7.5 8.5 19zM14 6.5l3.5 3.5",
  play: "M7.5 4.5v15L19 12z",
  plus: "M12 5v14M5 12h14",
  print: "M7 9V4h10v5M7 17H4V9h16v8h-3M7 14h10v6H7z",
  redo: "M16 5l4 4-4 4M20 9H9a5 5 0 0 0 0 10h5",
  regions: "M4 4h16v16H4zM10 4v6h5v10M4 14h6v-4",
  restart: "M4 4v5h5M4.5 9a8 8 0 1 1 0 6",
  share: "M12 15V4M8 7.5l4-4 4 4M5 12v8h14v-8",
  shelf: "M3 20h18M5.5 20V5M10 20V8M14 7l4.5 13",
  trash: "M4 7h16M9.5 7V4h5v3M6 7l1 13h10l1-13M10 11v5M14 11v5",
  undo: "M8 5L4 9l4 4M4 9h11a5 5 0 0 1 0 10h-5",
  warning: "M12 5.5v8.5M12 18.5h.01",
};

export type IconName = keyof typeof PATHS;

export function Icon({ name }: { name: IconName }) {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={PATHS[name]} />
    </svg>
  );
}
