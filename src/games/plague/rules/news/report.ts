import { MAJOR_POPULATION } from '../../data/news';
import { POPULATION } from '../model/totals';
import type { Headline, State } from '../state';
import type { Story, Turn } from '../story';

/** A headline before it is dated. One with an id in `once` is told only once in a game. */
export type Report = Omit<Headline, 'day'> & { once?: string };

export const report = (
  topic: Report['topic'],
  weight: number,
  story: Story,
  once?: string,
): Report => ({
  topic,
  weight,
  story,
  once,
});

export const isMajor = (country: number) => POPULATION[country] >= MAJOR_POPULATION;

/** A turn in a special plague's own fight, if it came in any country. The first of its kind is big news. */
export function* turns(topic: Report['topic'], turn: Turn, countries: number[], { news }: State) {
  if (countries.length === 0) return;
  const story = { type: 'turned', turn, countries } as const;
  yield news.told.includes(turn)
    ? report(topic, countries.some(isMajor) ? 2 : 1, story)
    : report(topic, 3, story, turn);
}
