/** The sign that a puzzle may have a rule which the engine did not read. */
import type { Editor } from "../game/history";
import { capital } from "../words";
import { focusBoard } from "./board";
import { Button } from "./controls";
import { Icon } from "./icon";

/** `withheld` says that the engine gives no verdict until the player asks for one. */
export function WarningBanner({ editor, withheld }: { editor: Editor; withheld: boolean }) {
  const { warning } = editor.game.puzzle;
  const goOn = () => {
    editor.change((now) => ({ ...now, keysOnly: true }));
    focusBoard();
  };
  return (
    <div class="live" aria-live="polite">
      {warning && (
        <section class="warning" aria-label="Warning">
          <Icon name="warning" />
          <p>
            <b>Warning:</b> {capital(warning)}
          </p>
          {withheld && <Button label="Go on by the rules that were read" onClick={goOn} />}
        </section>
      )}
    </div>
  );
}
