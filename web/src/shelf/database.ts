/**
 * The games in IndexedDB. No record is ever changed: a save adds one under a new key, and deletes
 * the one that it was made from. So two tabs that go on from one record leave two records, and
 * neither can overwrite the other. A save also reads nothing, and so can commit as the page closes.
 */
import { type DBSchema, type IDBPDatabase, openDB } from "idb";

import { type Game, puzzleKey } from "../game/game";
import { type History, present } from "../game/history";

export interface Version {
  /** The same for every version of a game. */
  id: string;
  key: string;
  /** When it was saved, in milliseconds since 1970. */
  time: number;
}

export type Saved = Version & History;

/** Enough to list a game without reading its history. */
export interface Summary extends Version {
  game: Game;
  puzzleKey: string;
}

interface Schema extends DBSchema {
  summaries: { key: string; value: Summary; indexes: { id: string; puzzleKey: string } };
  histories: { key: string; value: History };
  /** Seconds, by the game's id. They are apart so that a tick makes no new version. */
  clocks: { key: string; value: number };
}

let connection: Promise<IDBPDatabase<Schema>> | undefined;

async function database(): Promise<IDBPDatabase<Schema>> {
  const forget = () => (connection = undefined);
  connection ??= openDB<Schema>("ninefold", 1, {
    upgrade(made) {
      const summaries = made.createObjectStore("summaries", { keyPath: "key" });
      summaries.createIndex("id", "id");
      summaries.createIndex("puzzleKey", "puzzleKey");
      made.createObjectStore("histories");
      made.createObjectStore("clocks");
    },
    blocking() {
      void connection?.then((open) => open.close());
      forget();
    },
    terminated: forget,
  }).catch((error: unknown) => {
    forget();
    throw error;
  });
  return connection;
}

/** What is not stored yet: by key, a record to add or null to delete one. Reads look here first. */
const pending = new Map<string, Saved | null>();
const clocks = new Map<string, number>();

function summaryOf(saved: Saved): Summary {
  const { id, key, time } = saved;
  return { id, key, time, game: present(saved), puzzleKey: puzzleKey(present(saved).puzzle) };
}

export function add(saved: Saved): void {
  pending.set(saved.key, saved);
}

export function remove(key: string): void {
  pending.set(key, null);
}

/** Another tab has gone on from a record, so this tab must not store it again. */
export function supersede(key: string): void {
  if (pending.has(key)) remove(key);
}

/** The keys of the records that are still to be deleted. */
export function removals(): string[] {
  return [...pending.keys()].filter((key) => !pending.get(key));
}

/** Stores all that is pending, or just one key of it. If this fails, it all stays pending. */
export async function flush(only?: string): Promise<void> {
  const batch = [...pending].filter(([key]) => key === (only ?? key));
  const writing = (await database()).transaction(["summaries", "histories"], "readwrite");
  const [summaries, histories] = [
    writing.objectStore("summaries"),
    writing.objectStore("histories"),
  ];
  const requests: Promise<unknown>[] = [];
  try {
    for (const [key, saved] of batch) {
      requests.push(saved ? summaries.put(summaryOf(saved)) : summaries.delete(key));
      requests.push(
        saved ? histories.put({ games: saved.games, at: saved.at }, key) : histories.delete(key),
      );
    }
    writing.commit();
  } catch (error) {
    // Otherwise the old record would be deleted with no new one in its place.
    writing.abort();
    throw error;
  } finally {
    await Promise.allSettled([...requests, writing.done]);
  }
  await writing.done;
  for (const [key, saved] of batch) if (pending.get(key) === saved) pending.delete(key);
}

/** Without this, a browser that is short of space may clear the shelf. */
export function askToPersist(): void {
  if (isSecureContext) navigator.storage.persist().catch(() => undefined);
}

/** Storage that cannot be read holds nothing. The next save then tells the player. */
function read<T>(query: (open: IDBPDatabase<Schema>) => Promise<T>): Promise<T | undefined> {
  return database()
    .then(query)
    .catch(() => undefined);
}

/** All the games, or those with a certain id or puzzle; the last saved first. */
export async function list(index?: "id" | "puzzleKey", value?: string): Promise<Summary[]> {
  // A write may end during the read, and its record must be found in one place or the other.
  const before = [...pending];
  const stored = await read((open) =>
    index ? open.getAllFromIndex("summaries", index, value) : open.getAll("summaries"),
  );
  const unstored = new Map([...before, ...pending]);
  const added = [...unstored.values()].flatMap((saved) => (saved ? summaryOf(saved) : []));
  return [
    ...added.filter((summary) => !index || summary[index] === value),
    ...(stored ?? []).filter(({ key }) => !unstored.has(key)),
  ].sort((one, other) => (other.time || 0) - (one.time || 0));
}

/** A history as it is stored, which may be damaged. */
export async function historyOf(key: string): Promise<History | undefined> {
  return pending.get(key) ?? read((open) => open.get("histories", key));
}

export function hasClockRun(id: string): boolean {
  return Boolean(clocks.get(id));
}

/** The seconds spent on a game, after adding some. Two tabs that both count do not count double. */
export async function secondsOf(id: string, more = 0): Promise<number> {
  const counted = (clocks.get(id) ?? 0) + more;
  clocks.set(id, counted);
  const stored = Number(await read((open) => open.get("clocks", id))) || 0;
  const seconds = Math.max(stored, clocks.get(id) ?? 0);
  clocks.set(id, seconds);
  if (seconds > stored) await read((open) => open.put("clocks", seconds, id));
  return seconds;
}

/** Its seconds stay in memory, in case the game is put back. */
export async function removeClock(id: string): Promise<void> {
  await secondsOf(id);
  await read((open) => open.delete("clocks", id));
}
