import { diceFor, type Dice, type Random } from '../../../../engine/dice';
import { COUNTRIES } from '../../../../world/countries';
import type { Disease } from '../../data/diseases';
import { CRISIS_DAYS, GOVERNMENTS, STORY, TEMPERS, UPSETS } from '../../data/story';
import type { News, Plot, State } from '../state';

export const within = (random: Random, [least, most]: [number, number]) =>
  least + random.below(most - least + 1);

/** The populous hide and defy, and the rich keep money and doses back. No country has two tempers. */
function dealTempers(random: Random): Plot['tempers'] {
  const dealt: Plot['tempers'] = [];
  for (const temper of TEMPERS) {
    const isOfTheRich = temper === 'miserly' || temper === 'hoarding';
    const odds = COUNTRIES.map(({ population, gdp }, country) =>
      population < GOVERNMENTS.leastPeople || dealt.some((it) => it.country === country)
        ? 0
        : isOfTheRich
          ? gdp
          : population,
    );
    dealt.push({ country: random.weighted(odds), temper });
  }
  return dealt;
}

function dealCrisisDays(random: Random, lastDay: number): number[] {
  // The first comes alone, so that there is one thing to learn.
  const days = [within(random, CRISIS_DAYS.first)];
  for (let day = days[0]; day < lastDay;) {
    day += within(random, CRISIS_DAYS.between);
    days.push(day);
    if (random.chance(CRISIS_DAYS.pairs)) days.push(day + within(random, CRISIS_DAYS.apart));
  }
  return days;
}

export const dealPlot = (
  dice: Dice,
  { mutability }: Disease,
  lastDay: number,
  isDuel = false,
): Plot => ({
  luck: dice('luck').below(1e9),
  upset: {
    kind: mutability > 0 ? dice('upset').pick(UPSETS) : 'winter',
    day: within(dice('upset day'), STORY.upsetDays),
  },
  tempers: dealTempers(dice('tempers')),
  // A duel has half as many, since the disease makes trouble of its own.
  crisisDays: dealCrisisDays(dice('crisis days'), lastDay).filter(
    (_, at) => !isDuel || at % 2 === 0,
  ),
  sequels: [],
});

/** Dice that depend on the day alone, however many commands came before. */
export const diceOn = ({ luck }: Plot, day: number) => diceFor(String(luck), day);

/** A state of an edition that has a story. */
export type Storied = State & { truth: { plot: Plot } };
export const hasStory = (state: State): state is Storied => state.truth.plot !== null;

export const withPlot = (state: Storied, change: Partial<Plot>): Storied => ({
  ...state,
  truth: { ...state.truth, plot: { ...state.truth.plot, ...change } },
});

export const withNews = (state: Storied, news: News): Storied => ({
  ...state,
  news: [...state.news, news],
});
