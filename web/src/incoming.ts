/** The ways in which a puzzle comes to the page as a whole: by a link, a paste or a dropped file. */
import { useLayoutEffect } from "preact/hooks";

import type { Game } from "./game/game";
import { takeLinkedGame } from "./game/link";
import { isTaken, useWindowEvent } from "./parts/events";
import { isPhoto } from "./photo/choices";
import { messageOf } from "./words";

export function useIncoming(on: {
  link: (game: Game) => void;
  text: (text: string) => void;
  file: (file: File) => void;
  problem: (message: string) => void;
}): void {
  const followLink = () => {
    takeLinkedGame().then(
      (game) => game && on.link(game),
      (error: unknown) => {
        on.problem(`This link holds no puzzle that can be read: ${messageOf(error)}`);
      },
    );
  };
  useLayoutEffect(followLink, []);
  useWindowEvent("hashchange", followLink);
  useWindowEvent("paste", (event) => {
    const text = event.clipboardData?.getData("text");
    // A spreadsheet offers a picture of its cells beside their text, and a browser offers a
    // picture's address or name beside the picture.
    const picture = [...(event.clipboardData?.files ?? [])].find(isPhoto);
    if (picture && !text?.includes("\t")) {
      event.preventDefault();
      on.file(picture);
    } else if (text && !isTaken(event)) {
      on.text(text);
    }
  });
  useWindowEvent("dragover", (event) => {
    if (event.dataTransfer?.types.includes("Files")) event.preventDefault();
  });
  useWindowEvent("drop", (event) => {
    const file = event.dataTransfer?.files[0];
    if (!file) return;
    event.preventDefault();
    on.file(file);
  });
}
