import { hashOf } from '../engine/hash';
import type { WordedRules } from '../engine/rules';
import { dateOf, headlineOf, type Run, type RunSummary } from '../engine/run';
import { runFormat } from '../formats/runFormat';
import { sayHeadline } from '../language/headlines';
import { read, readUnder } from '../platform/storage';
import { freeName } from './names';
import { keyOf, putItems, readStoredItem, type Reason } from './storedItems';
import { SLOTS_WORDS } from './words';

/** Each game autosaves in three places, so that neither a daily nor a link replaces one's own. */
export const SLOTS = ['own', 'daily', 'side'] as const;
/** A duel by link has a slot of its own, since several may be in hand. */
type DuelSlot = `duel-${string}`;
export type Slot = (typeof SLOTS)[number] | DuelSlot;

export const duelSlot = (seed: string): DuelSlot => `duel-${hashOf(seed)}`;
export const isDuelSlot = (name: string): name is DuelSlot => /^duel-[0-9a-f]{16}$/.test(name);
export const isSlot = (name: string): name is Slot =>
  isDuelSlot(name) || SLOTS.some((slot) => slot === name);
export const slotKey = (game: string, slot: Slot) => keyOf({ game, kind: 'autosave' }, slot);
export const slotPath = (game: string, slot: Slot) =>
  slot === 'own' ? `/${game}` : `/${game}/${slot}`;

/** Makes a named save, under a name that is free, and gives that name. */
export async function keepRun(rules: WordedRules, run: Run, wanted: string): Promise<string> {
  const format = runFormat(rules);
  const taken = await readUnder(keyOf(format));
  const name = freeName(wanted, (one) => taken.has(keyOf(format, one)));
  await putItems([{ format, item: { name, data: run } }]);
  return name;
}

/** The named saves whose summary passes, newest first. */
export async function savedRuns(rules: WordedRules, passes: (summary: RunSummary) => boolean) {
  const format = runFormat(rules);
  return [...(await readUnder(keyOf(format))).values()]
    .filter(({ label }) => label && passes(label))
    .sort((a, b) => b.savedAt - a.savedAt)
    .flatMap((stored) => readStoredItem(format, stored).item ?? []);
}

export async function runIn(rules: WordedRules, slot: Slot) {
  const stored = await read(slotKey(rules.id, slot));
  return stored && readStoredItem(runFormat(rules, 'autosave'), stored).item?.data;
}

export const isUntouched = ({ log, ticks }: Run) => log.length === 0 && ticks === 0;

const storyOf = ({ seed, setup, log, ticks, marks }: Run) =>
  hashOf({ seed, setup, log, ticks, marks });

/** Sees to it that a run which is being replaced is among the named saves. Gives its name there. */
export async function keepReplaced(rules: WordedRules, run: Run): Promise<string> {
  const headline = headlineOf(rules, run.state);
  const alike = await savedRuns(rules, (summary) => sayHeadline(summary.headline) === headline);
  const twin = alike.find(({ data }) => storyOf(data) === storyOf(run));
  const date = dateOf(run);
  return (
    twin?.name ?? keepRun(rules, run, date ? SLOTS_WORDS.dailyChallengeOf({ date }) : headline)
  );
}

/** For a slot that is not open in this tab. Gives the name of the save that keeps what was there. */
export async function placeRun(rules: WordedRules, slot: Slot, run: Run, why: Reason) {
  const old = await runIn(rules, slot);
  const isLost = old && storyOf(old) !== storyOf(run) && (slot === 'own' || !isUntouched(old));
  const keptAs = isLost ? await keepReplaced(rules, old) : undefined;
  await putItems([{ format: runFormat(rules, 'autosave'), item: { name: slot, data: run } }], why);
  return keptAs;
}
