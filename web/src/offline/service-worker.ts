/** Keeps every file of the page, so that it works offline. A new version waits to be asked in. */
import { PrecacheController, type PrecacheEntry, PrecacheRoute } from "workbox-precaching";
import { registerRoute } from "workbox-routing";

/** vite.config.js fills this in. */
declare const FILES: PrecacheEntry[];

/** TypeScript cannot have a service worker's own types beside those of the page. */
declare const self: {
  addEventListener(type: string, listener: (event: LifeEvent) => void): void;
  skipWaiting(): Promise<void>;
  clients: { claim(): Promise<void>; matchAll(): Promise<unknown[]> };
};
type LifeEvent = Event & { waitUntil(work: Promise<unknown>): void; data?: { type?: string } };

const precache = new PrecacheController();
precache.addToCacheList(FILES);
registerRoute(new PrecacheRoute(precache, { ignoreURLParametersMatching: [/./] }));

// A tab that is still on an older version asks for that version's files, which the server has lost.
registerRoute(
  ({ sameOrigin, url }) => sameOrigin && url.pathname.includes("/assets/"),
  async ({ request }) => (await caches.match(request.url, { ignoreVary: true })) ?? fetch(request),
);

/** The older versions' files are deleted only if no other tab could need them. */
async function takeOver(event: LifeEvent): Promise<void> {
  await self.clients.claim();
  const tabs = await self.clients.matchAll();
  if (tabs.length <= 1) await precache.activate(event);
}

self.addEventListener("install", (event) => event.waitUntil(precache.install(event)));
self.addEventListener("activate", (event) => event.waitUntil(takeOver(event)));
self.addEventListener("message", ({ data }) => {
  if (data?.type === "SKIP_WAITING") void self.skipWaiting();
});
