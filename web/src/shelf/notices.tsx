/** What the shelf has to tell the player, whatever the view. */
import { useRef } from "preact/hooks";

import { Button, Problem } from "../parts/controls";
import { useWindowEvent, within } from "../parts/events";
import { dismissNotice, goBack } from "./shelf";

const TROUBLES = {
  full:
    "This browser’s storage is full, so your moves are not being saved. " +
    "Delete some games from the shelf, or keep this one as a link with Share.",
  forbidden:
    "This browser forbids storage, so your games are not being saved. " +
    "Allow this site to store data, or keep a game as a link with Share.",
};

export function StorageTrouble({ trouble }: { trouble?: keyof typeof TROUBLES }) {
  return <Problem text={trouble && TROUBLES[trouble]} />;
}

interface NoticeProps {
  /** The open game. */
  id: string;
  text?: string;
  canGoBack?: boolean;
  onShelf: () => void;
}

/** It floats at the foot of the screen, so that the board does not move when it comes or goes. */
export function Notice(props: NoticeProps) {
  const { id, text, canGoBack, onShelf } = props;
  // Going on with a game dismisses the notice, but the very press that opens one must not.
  const pressedIn = useRef<string>();
  useWindowEvent("pointerdown", () => (pressedIn.current = id));
  useWindowEvent("click", (event) => {
    if (text && pressedIn.current === id && within(event, ".stage, .pad")) dismissNotice();
  });
  if (!text) return null;
  return (
    <div class="notice">
      <p>{text}</p>
      {canGoBack ? (
        <Button kind="quiet" label="Go back" onClick={() => void goBack()} />
      ) : (
        <Button kind="quiet" label="See them" onClick={onShelf} />
      )}
      <Button kind="bare" icon="close" label="Dismiss" onClick={dismissNotice} />
    </div>
  );
}
