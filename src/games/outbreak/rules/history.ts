import * as v from 'valibot';
import { wholeNumber } from '../../../engine/parse';

const PAGE_LENGTH = 64;
const MOST_PAGES = 128;

const page = v.array(v.strictTuple([wholeNumber(), wholeNumber(), wholeNumber()]));

/** Full pages are shared between states, so a step copies only the open one, however long the run. */
export const historySchema = v.object({
  /** Turns between samples. It doubles whenever the pages run out. */
  every: wholeNumber(1),
  pages: v.pipe(v.array(v.pipe(page, v.length(PAGE_LENGTH))), v.maxLength(MOST_PAGES)),
  open: v.pipe(page, v.maxLength(PAGE_LENGTH - 1)),
});
type History = v.InferOutput<typeof historySchema>;
export type Sample = [turn: number, people: number, zombies: number];

export const NO_HISTORY: History = { every: 1, pages: [], open: [] };

function thinned({ every, pages }: History): History {
  const kept = pages.flat().filter(([turn]) => turn % (2 * every) === 0);
  return kept.reduce(record, { ...NO_HISTORY, every: 2 * every });
}

export function record(history: History, sample: Sample): History {
  if (sample[0] % history.every !== 0) return history;
  const open = [...history.open, sample];
  if (open.length < PAGE_LENGTH) return { ...history, open };
  const turned = { ...history, pages: [...history.pages, open], open: [] };
  return turned.pages.length < MOST_PAGES ? turned : thinned(turned);
}

/** Evenly spaced samples, no more than `most`. */
export function samplesOf({ pages, open }: History, most = Infinity): Sample[] {
  const count = pages.length * PAGE_LENGTH + open.length;
  const gap = Math.max(1, Math.ceil(count / most));
  const samples: Sample[] = [];
  for (let at = 0; at < count; at += gap) {
    samples.push((pages[Math.floor(at / PAGE_LENGTH)] ?? open)[at % PAGE_LENGTH]);
  }
  return samples;
}
