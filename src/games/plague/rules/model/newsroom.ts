import type { Random } from '../../../../engine/dice';
import { COUNTRIES, nameInText } from '../../../../world/countries';
import { EVENT } from '../../data/events';
import { FILLER, FIRST_CASE, MILESTONES } from '../../data/headlines';
import { CLOSURES, MEASURES } from '../../data/measures';
import type { Arrival, PlannedEvent, Headline, State, World } from '../state';
import { capitalised, fill, listOf } from '../words';
import { placeOf } from './events';
import { orderOf, totalsOf } from './totals';

/** A headline before it is dated. One with a `key` is told only once in a game. */
export type Story = Omit<Headline, 'day'> & { key?: string };

interface Day {
  people: Pick<World, 'infected' | 'dead' | 'measures'>;
  arrivals: Arrival[];
  cure: State['cure'];
  started: PlannedEvent[];
  announced: PlannedEvent[];
}

const MAJOR_POPULATION = 50e6;
const FILLER_CHANCE = 0.07;
const isMajor = (country: number) => COUNTRIES[country].population >= MAJOR_POPULATION;

const namesOf = (countries: number[]) =>
  listOf(
    countries.toSorted((a, b) => COUNTRIES[b].population - COUNTRIES[a].population).map(nameInText),
  );

const DISCOVERY = {
  deaths: 'Unexplained deaths are traced to {disease}. Work on a cure begins',
  symptoms: 'Doctors compare notes and identify {disease}. Work on a cure begins',
  routine: 'A routine test turns up {disease}. Work on a cure begins',
  hunted: 'A laboratory reports {disease} missing. Work on a cure begins',
};

export const discoveryStory = (cause: keyof typeof DISCOVERY, disease: string): Story => ({
  text: fill(DISCOVERY[cause], { disease }),
  weight: 3,
  topic: 'cure',
});

function governmentStories({ world, news }: State, { people }: Day): Story[] {
  const changed: number[] = [];
  const fallen: number[] = [];
  const [before, after] = [orderOf(world.dead), orderOf(people.dead)];
  for (let country = 0; country < COUNTRIES.length; country++) {
    if (people.measures[country] !== world.measures[country]) changed.push(country);
    if (after[country] === 0 && before[country] > 0 && isMajor(country)) fallen.push(country);
  }
  const stories: Story[] = [];
  if (fallen.length > 0)
    stories.push({ text: `Order collapses in ${namesOf(fallen)}`, weight: 2, topic: 'world' });
  if (changed.length === 0) return stories;

  MEASURES.forEach(({ id, news: verbs }, index) => {
    const bit = 1 << index;
    const takers = changed.filter(
      (country) => people.measures[country] & ~world.measures[country] & bit,
    );
    if (takers.length === 0) return;
    const isFirst = !news.told.includes(id);
    if (!isFirst && !(bit & CLOSURES)) return;
    const text = `${capitalised(namesOf(takers))} ${verbs[takers.length > 1 ? 1 : 0]}`;
    stories.push({
      text,
      weight: isFirst ? 2 : Number(takers.some(isMajor)),
      topic: 'world',
      ...(isFirst && { key: id }),
    });
  });
  const reopened = changed.filter(
    (country) => world.measures[country] & ~people.measures[country] & CLOSURES,
  );
  if (reopened.length > 0)
    stories.push({ text: `Travel resumes to ${namesOf(reopened)}`, weight: 1, topic: 'world' });
  return stories;
}

function milestoneStories(
  { world, news, disease }: State,
  { people, arrivals, cure }: Day,
): Story[] {
  const { infected, dead } = totalsOf(people);
  const figures = {
    cases: infected + dead,
    dead,
    countries: world.arrivals.length + arrivals.length,
    cure: cure.progress,
  };
  return MILESTONES.filter(
    ({ of, at, headline }) => figures[of] >= at && !news.told.includes(headline),
  ).map(({ of, headline }) => ({
    text: fill(headline, { disease: disease.name }),
    key: headline,
    weight: of === 'cure' ? 3 : 2,
    topic: of === 'cure' ? 'cure' : 'disease',
  }));
}

function fillerStories({ world, cure, news, disease }: State, random: Random): Story[] {
  if (!random.chance(FILLER_CHANCE)) return [];
  const mood = totalsOf(world).deadShare > 0.1 ? 'dying' : cure.start ? 'worried' : 'unaware';
  const fresh = FILLER[mood].filter((line) => !news.told.includes(line));
  if (fresh.length === 0) return [];
  const key = random.pick(fresh);
  return [{ text: fill(key, { disease: disease.name }), key, weight: 0, topic: 'world' }];
}

export function writeNews(state: State, day: Day, random: Random): Story[] {
  const disease = state.disease.name;
  const stories = [...milestoneStories(state, day), ...governmentStories(state, day)];
  const eventStory = (template: string, event: PlannedEvent): Story => ({
    text: fill(template, {
      disease,
      place: placeOf(event),
      days: event.from - state.world.day - 1,
    }),
    weight: 2,
    topic: 'world',
  });

  if (day.cure.start && !state.cure.start)
    stories.push(discoveryStory(day.cure.start.cause, disease));
  for (const event of day.announced)
    stories.push(eventStory(EVENT[event.id].warning?.headline ?? '', event));
  for (const event of day.started) stories.push(eventStory(EVENT[event.id].headline, event));

  const reached = day.arrivals.map(({ country }) => country);
  if (reached.length > 0) {
    const template = reached.length > 1 ? FIRST_CASE[0] : random.pick(FIRST_CASE);
    const weight = Number(reached.some(isMajor) || state.world.arrivals.length < 10);
    stories.push({
      text: fill(template, { disease, place: namesOf(reached) }),
      weight,
      topic: 'disease',
    });
  }
  return stories.length > 0 ? stories : fillerStories(state, random);
}
