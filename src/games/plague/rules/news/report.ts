import { MAJOR_POPULATION } from '../../data/news';
import { POPULATION } from '../model/totals';
import type { Headline } from '../state';
import type { Story } from '../story';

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
