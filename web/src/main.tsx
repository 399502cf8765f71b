import "./styles/theme.css";
import "./styles/controls.css";
import "./styles/board.css";
import "./styles/layout.css";
import "./styles/views.css";
import "./styles/teaching.css";
import "./styles/shelf.css";
import "./styles/print.css";

import { render } from "preact";

import { App } from "./app";
import { AboutContext } from "./engine/about";
import { ask } from "./engine/pool";
import { Problem } from "./parts/controls";
import { loadShelf } from "./shelf/shelf";
import { messageOf } from "./words";

const root = document.getElementById("app") as HTMLElement;

async function start(): Promise<void> {
  // One after the other, so that one worker serves both.
  const about = await ask("about", undefined);
  await loadShelf();
  render(
    <AboutContext.Provider value={about}>
      <App />
    </AboutContext.Provider>,
    root,
  );
}

start().catch((error: unknown) => {
  render(<Problem text={`Ninefold cannot start: ${messageOf(error)}.`} />, root);
});
