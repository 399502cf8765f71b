import "./styles/theme.css";
import "./styles/controls.css";
import "./styles/board.css";
import "./styles/layout.css";
import "./styles/views.css";
import "./styles/print.css";

import { render } from "preact";

import { App } from "./app";
import { AboutContext } from "./engine/about";
import { ask } from "./engine/pool";
import { loadHistory } from "./game/session";
import { Problem } from "./parts/controls";
import { messageOf } from "./words";

const root = document.getElementById("app") as HTMLElement;

async function start(): Promise<void> {
  // One after the other, so that one worker serves both.
  const about = await ask("about", undefined);
  const history = await loadHistory();
  render(
    <AboutContext.Provider value={about}>
      <App initial={history} />
    </AboutContext.Provider>,
    root,
  );
}

start().catch((error: unknown) => {
  render(<Problem text={`Ninefold cannot start: ${messageOf(error)}.`} />, root);
});
