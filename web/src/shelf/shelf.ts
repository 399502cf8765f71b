/** Which game this tab has open, and how games come from the shelf and go back to it. */
import { useLayoutEffect, useState } from "preact/hooks";

import { ask } from "../engine/pool";
import { FIRST_PUZZLE } from "../game/examples";
import { type Game, hasWork, isBare, isBlank, newGame, puzzleKey, restarted } from "../game/game";
import {
  amended,
  type Change,
  changed,
  type Edit,
  type Editor,
  type History,
  present,
} from "../game/history";
import { recall, remember } from "../game/storage";
import * as database from "./database";
import type { Saved, Summary } from "./database";
import { upgrade } from "./upgrade";

interface State {
  saved: Saved;
  series?: unknown;
  /** The game that was open before. Undo leads back to it, and from there Redo leads here again. */
  other?: { saved: Saved; by: "undo" | "redo" };
  notice?: { text: string; canGoBack?: boolean };
  /** Why the last save failed. */
  trouble?: "full" | "forbidden";
}

/** Where a tab is, kept in web storage. That is written at once, while a save may be cut short. */
interface Bookmark {
  id: string;
  key: string;
  game: Game;
  /** The versions that this one takes the place of. */
  replaces: string[];
}

/** What a tab tells the others of each save. */
interface Message {
  saved: Saved;
  replaces: string;
}

/** The series of the puzzle that a first visit shows. Any other game takes its place. */
const EXAMPLE = Symbol();
const SHELVED = { text: "Your last game is on the shelf.", canGoBack: true };

let state: State;
let render: (state: State) => void = () => undefined;
const tabs = new BroadcastChannel("ninefold");
/** The versions that this tab has gone on from. */
const replaced = new Set<string>();

function update(next: Partial<State>): void {
  state = { ...state, ...next };
  render(state);
}

function newKey(): string {
  return crypto.getRandomValues(new BigUint64Array(1)).join();
}

function begun(game: Game): Saved {
  const key = newKey();
  return { id: key, key, time: Date.now(), games: [game], at: 0 };
}

function setBookmark(): void {
  const { id, key } = state.saved;
  const replaces = database.removals();
  remember("open", { id, key, game: present(state.saved), replaces } satisfies Bookmark);
}

async function flush(): Promise<void> {
  const trouble = await database.flush().then(
    () => undefined,
    (error: unknown) =>
      error instanceof DOMException && error.name === "QuotaExceededError" ? "full" : "forbidden",
  );
  if (trouble !== state.trouble) update({ trouble });
}

/** Shows a game, and stores it as a new version. */
function save(from: Saved, rest: Partial<State>): void {
  const saved = { ...from, key: newKey(), time: Date.now() };
  database.remove(from.key);
  database.add(saved);
  replaced.add(from.key);
  update({ notice: undefined, ...rest, saved });
  if (state.other?.saved.id === saved.id) update({ other: undefined, notice: undefined });
  setBookmark();
  void flush();
  tabs.postMessage({ saved, replaces: from.key } satisfies Message);
}

function follow({ data: { saved, replaces } }: MessageEvent<Message>): void {
  database.supersede(replaces);
  if (replaces === state.saved.key) {
    update({ saved });
    setBookmark();
  } else if (replaced.has(replaces) && saved.id === state.saved.id) {
    update({ notice: { text: "Another tab changed this game too. The shelf has both versions." } });
  }
}

/** A stored game, without any steps that are damaged; or undefined if none of it can be read. */
async function load({ id, key, time, game }: Summary): Promise<Saved | undefined> {
  const { games, at = 0 }: Partial<History> = (await database.historyOf(key)) ?? {};
  const steps = Array.isArray(games) && games[at] ? games : [];
  const [listed, ...checked] = await ask("check", [game, ...steps]);
  const now = checked[at] ?? listed;
  if (!now) return undefined;
  const sound = checked.includes(now) ? checked.filter((step) => step !== null) : [now];
  return { id, key, time, games: sound, at: sound.indexOf(now) };
}

/** The stored version with one of these keys, or else the latest: another tab may have played on. */
async function loadVersion(id: string, keys: string[]): Promise<Saved | undefined> {
  const versions = await database.list("id", id);
  const found = keys.flatMap((wanted) => versions.filter(({ key }) => key === wanted));
  const summary = found[0] ?? versions[0];
  return summary && load(summary);
}

function isUntouched({ id, games }: Saved): boolean {
  return games.length === 1 && !database.hasClockRun(id);
}

/** Changes to another game. The one on the board stays on the shelf, if it holds anything. */
function show(next: Saved, series?: unknown): void {
  const { saved, other, notice } = state;
  const passing = state.series === EXAMPLE || (series !== undefined && series === state.series);
  if (isUntouched(saved) && (passing || isBlank(present(saved)))) {
    database.remove(saved.key);
    save(next, { series, notice, other: other?.by === "undo" ? other : { saved, by: "undo" } });
  } else {
    save(next, { series, notice: SHELVED, other: { saved, by: "undo" } });
    if (!isUntouched(saved)) database.askToPersist();
  }
}

/** Whether a game that comes in adds nothing to one that is here already. */
function isKnown(next: Game, known: Game): boolean {
  if (JSON.stringify(next) === JSON.stringify(known)) return true;
  return isBare(next) && !isBlank(next) && puzzleKey(next.puzzle) === puzzleKey(known.puzzle);
}

/** Swaps a game that was just opened for the one that the shelf has of its puzzle, if any. */
async function resumeIfKnown(fresh: Saved): Promise<void> {
  const game = present(fresh);
  const summaries = await database.list("puzzleKey", puzzleKey(game.puzzle));
  const summary = summaries.find(({ id }) => id !== fresh.id);
  const known = summary && (await load(summary));
  if (!known || !isKnown(game, present(known)) || state.saved !== fresh) return;
  database.remove(fresh.key);
  const { notice } = state;
  const text = `You had begun this puzzle, so it is as you left it. ${notice?.text ?? ""}`;
  save(known, { series: undefined, notice: isBare(present(known)) ? notice : { ...notice, text } });
}

function open(game: Game, series?: unknown): void {
  if (isKnown(game, present(state.saved))) return;
  // The game is shown before the shelf is searched, so that no key goes to the one before.
  show(begun(game), series);
  if (!isBlank(game)) void resumeIfKnown(state.saved);
}

function restart(): void {
  const game = present(state.saved);
  if (isUntouched(state.saved) && isBare(game)) return;
  show(begun(restarted(game)));
}

/** Returns to the game that was open before this one. */
export async function goBack(): Promise<void> {
  const { saved, other } = state;
  if (!other) return;
  const latest = (await loadVersion(other.saved.id, [other.saved.key])) ?? other.saved;
  if (state.saved !== saved) return;
  const by = other.by === "undo" ? "redo" : "undo";
  save(latest, { series: undefined, notice: SHELVED, other: { saved, by } });
}

function commit(history: History, notice?: State["notice"]): void {
  const { saved, other } = state;
  if (history === saved) return;
  save({ ...saved, ...history }, { notice, other: other?.by === "undo" ? other : undefined });
}

function change(made: Change): void {
  if (made === state.other?.by && (made === "redo" || state.saved.at === 0)) void goBack();
  else commit(changed(state.saved, made));
}

/** A puzzle that has only been edited and looked at is still its setter's. */
function isPlayed(saved: Saved): boolean {
  return hasWork(present(saved)) || (saved.games.length === 1 && database.hasClockRun(saved.id));
}

function revise(edit: Edit): void {
  if (!isPlayed(state.saved)) {
    change(edit);
    return;
  }
  const bare = restarted(present(state.saved));
  const copy = edit(bare);
  if (copy === bare) return;
  show(begun(copy));
  update({ notice: { ...SHELVED, text: "This is a copy. Your game is on the shelf." } });
}

/** Opens a game from the shelf, and says whether it could be read. */
export async function resume({ id, key }: Summary): Promise<boolean> {
  if (key === state.saved.key) return true;
  const saved = await loadVersion(id, [key]);
  if (saved) show(saved);
  return Boolean(saved);
}

/** Deletes a game from the shelf, and returns a function that puts it back. */
export async function discard(summary: Summary): Promise<() => Promise<void>> {
  const { id, key } = summary;
  const saved = await load(summary);
  database.remove(key);
  if (state.other?.saved.key === key) update({ other: undefined, notice: undefined });
  // The bookmark that a new tab finds may be of this game.
  setBookmark();
  // It goes by itself, since a full store would refuse it along with any unsaved game.
  await database.flush(key).catch(() => undefined);
  if ((await database.list("id", id)).length === 0) await database.removeClock(id);
  await flush();
  return async () => {
    if (saved) database.add(saved);
    await Promise.all([flush(), database.secondsOf(id)]);
  };
}

export function dismissNotice(): void {
  update({ notice: undefined });
}

/** The game at this tab's bookmark, with its last move even if that was never saved. */
async function loadBookmarked(): Promise<Saved | undefined> {
  const { id, key = "", game, replaces } = (recall("open") ?? {}) as Partial<Bookmark>;
  if (typeof id !== "string" || !game || !Array.isArray(replaces)) return undefined;
  const saved = await loadVersion(id, [key, ...replaces]);
  if (saved && !replaces.includes(saved.key)) return saved;
  const [last] = await ask("check", [game]);
  if (!last) return saved;
  const whole = saved ? { ...saved, ...changed(saved, () => last) } : { ...begun(last), id };
  save(whole, {});
  return state.saved;
}

/** Finds the game to begin with. It must end before `useShelf` is called. */
export async function loadShelf(): Promise<void> {
  const [upgraded, before] = (await upgrade()).reverse();
  let saved = upgraded ?? (await loadBookmarked());
  const [latest] = saved ? [] : await database.list();
  saved ??= latest && (await load(latest));
  if (!saved) save(begun(newGame(await ask("parse", FIRST_PUZZLE))), { series: EXAMPLE });
  else if (upgraded) save(saved, { other: before && { saved: before, by: "undo" } });
  else update({ saved });
  setBookmark();
  tabs.onmessage = follow;
}

export function useShelf() {
  const [{ saved, other, notice, trouble }, setShown] = useState(state);
  useLayoutEffect(() => {
    render = setShown;
    setShown(state);
  }, []);
  const editor: Editor = {
    game: present(saved),
    id: saved.id,
    change,
    revise,
    amend: (edit) => commit(amended(state.saved, edit), state.notice),
    open,
    restart,
    isPlayed: isPlayed(saved),
    canUndo: saved.at > 0 || other?.by === "undo",
    canRedo: saved.at + 1 < saved.games.length || other?.by === "redo",
  };
  return { editor, openKey: saved.key, notice, trouble };
}
