/** Starts the service worker, and offers a new version. Only the player's press reloads a tab. */
import { useEffect, useState } from "preact/hooks";

import { firstPicture } from "../engine/use-job";
import { Button } from "../parts/controls";

/** Calls `offer`, whenever there is a new version, with the function that moves this tab to it. */
async function watchForUpdates(offer: (update: () => void) => void): Promise<void> {
  await firstPicture;
  const { Workbox } = await import("workbox-window");
  const workbox = new Workbox("service-worker.js");
  const reload = () => location.reload();
  let hasVersion = navigator.serviceWorker.controller !== null;
  workbox.addEventListener("waiting", () =>
    offer(() => {
      workbox.addEventListener("controlling", reload);
      workbox.messageSkipWaiting();
    }),
  );
  // After the first, a change of worker means that another tab has taken an update.
  workbox.addEventListener("controlling", () => {
    if (hasVersion) offer(reload);
    hasVersion = true;
  });
  await workbox.register();
  // An installed page may stay open for weeks. Offline, the check fails and nothing is lost.
  document.addEventListener("visibilitychange", () => {
    if (!document.hidden) workbox.update().catch(() => undefined);
  });
}

export function UpdateNotice() {
  const [offer, setOffer] = useState<{ update: () => void }>();
  useEffect(() => {
    // Without HTTPS or storage there is no service worker, and the page works only online.
    if (import.meta.env.PROD)
      watchForUpdates((update) => setOffer({ update })).catch(() => undefined);
  }, []);
  if (!offer) return null;
  return (
    <div class="notice">
      <p>A new version is ready.</p>
      <Button kind="quiet" label="Update" onClick={offer.update} />
      <Button kind="bare" icon="close" label="Later" onClick={() => setOffer(undefined)} />
    </div>
  );
}
