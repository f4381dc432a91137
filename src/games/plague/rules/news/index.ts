import { range } from '../../../../engine/numbers';
import { editionOf } from '../../data/editions';
import { bitOf, CLOSURES, MEASURE_IDS } from '../../data/measures';
import { FILLER_CHANCE, FILLER_LINES, MILESTONES } from '../../data/news';
import type { Gain, Moment } from '../actions';
import type { Aim } from '../aim';
import { answersLost } from '../model/response';
import { countriesWhere, deadShareIn, newlyReached, orderOf, totalsOf } from '../model/totals';
import { answersLedFrom } from '../plays/rumour';
import { specialPlagueOf } from '../specialPlagues';
import type { Headline, PlannedEvent, State } from '../state';
import { bunkers, variantNews, watchers } from './mechanics';
import type { Report } from './report';
import { isMajor, report } from './report';

export const openingNews = (origin: number, isHunted?: boolean): Headline[] => [
  { day: 0, topic: 'disease', weight: 3, story: { type: 'began', country: origin } },
  ...(isHunted
    ? [
        {
          day: 0,
          topic: 'cure',
          weight: 3,
          story: { type: 'discovered', cause: 'hunted' },
        } as const,
      ]
    : []),
];

function* milestones({ now: { world, cure, news } }: Moment) {
  const { infected, dead } = totalsOf(world);
  const figures = {
    cases: infected + dead,
    dead,
    countries: world.arrivals.length,
    cure: cure.progress,
  };
  for (const { id, of, at } of MILESTONES) {
    if (figures[of] < at || news.told.includes(id)) continue;
    const story = { type: 'milestone', id } as const;
    yield of === 'cure' ? report('cure', 3, story, id) : report('disease', 2, story, id);
  }
}

function* governments({ before, now }: Moment) {
  const [stood, stands] = [before, now].map(({ world }) => orderOf(editionOf(now), world.dead));
  const fallen = countriesWhere((country) => stands[country] === 0 && stood[country] > 0).filter(
    isMajor,
  );
  if (fallen.length > 0) yield report('world', 2, { type: 'collapsed', countries: fallen });

  const [had, has] = [before.world.measures, now.world.measures];
  const changed = countriesWhere((country) => has[country] !== had[country]);
  if (changed.length === 0) return;
  for (const measure of MEASURE_IDS) {
    const bit = bitOf(measure);
    const countries = changed.filter((country) => has[country] & ~had[country] & bit);
    if (countries.length === 0) continue;
    const story = { type: 'measureTaken', measure, countries } as const;
    if (!now.news.told.includes(measure)) yield report('world', 2, story, measure);
    else if (bit & CLOSURES) yield report('world', Number(countries.some(isMajor)), story);
  }
  const countries = changed.filter(
    (country) => stands[country] > 0 && had[country] & ~has[country] & CLOSURES,
  );
  if (countries.length > 0) yield report('world', 1, { type: 'reopened', countries });
}

function* discovery({ before, now }: Moment) {
  const { start } = now.cure;
  if (start && !before.cure.start)
    yield report('cure', 3, { type: 'discovered', cause: start.cause });
}

/** With this share dead there are no more convoys, fairs or strikes to tell of. */
const SILENCE = 0.6;
/** And with this share, nobody to write the filler. */
const LAST_EDITION = 0.99;

/** An event still acts where everyone is dead, but its headline would contradict the map. */
function isBelievable(state: State, { id, country }: PlannedEvent) {
  const { when, where } = editionOf(state).event[id];
  const dead =
    where === 'world' || where === 'region'
      ? totalsOf(state.world).deadShare
      : deadShareIn(state.world, country);
  return dead < (when === 'deadly' ? LAST_EDITION : SILENCE);
}

function* events({ before, now }: Moment) {
  for (const { id: event, country } of answersLost(before))
    yield report('cure', 2, { type: 'calledOff', event, country });
  for (const planned of now.events.coming) {
    if (before.events.coming.includes(planned) || !isBelievable(now, planned)) continue;
    const { id: event, country, from } = planned;
    yield report('world', 2, {
      type: 'eventAnnounced',
      event,
      country,
      days: from - now.world.day,
    });
  }
  for (const { id: event, country } of now.events.begun.filter((one) => isBelievable(now, one)))
    yield report('world', 2, { type: 'eventBegan', event, country });
}

function* arrivals({ before, now }: Moment) {
  const countries = newlyReached(before, now);
  const isNotable = countries.some(isMajor) || before.world.arrivals.length < 10;
  if (countries.length > 0)
    yield report('disease', Number(isNotable), { type: 'arrived', countries });
}

function* filler({ before: { world, cure, news }, dice }: Moment) {
  const random = dice('news');
  if (!random.chance(FILLER_CHANCE) || totalsOf(world).deadShare >= LAST_EDITION) return;
  const mood = totalsOf(world).deadShare > 0.1 ? 'dying' : cure.start ? 'worried' : 'unaware';
  const fresh = range(FILLER_LINES[mood]).filter((line) => !news.told.includes(`${mood}-${line}`));
  if (fresh.length === 0) return;
  const line = random.pick(fresh);
  yield report('world', 0, { type: 'filler', mood, line }, `${mood}-${line}`);
}

const ownNews = (moment: Moment) => specialPlagueOf(moment.now)?.news(moment) ?? [];

const DESKS = [
  milestones,
  governments,
  discovery,
  events,
  arrivals,
  watchers,
  variantNews,
  bunkers,
  ownNews,
];

export function newsOfDay(moment: Moment): Report[] {
  const reports = DESKS.flatMap((desk) => [...desk(moment)]);
  return reports.length > 0 ? reports : [...filler(moment)];
}

export function newsOfTrait({ trait, kind }: Gain, { before, now }: Moment): Report[] {
  const reports = now.mutations.combosFound
    .slice(before.mutations.combosFound.length)
    .map((combo) => report('disease', 3, { type: 'combined', combo }));
  if (kind === 'mutated') reports.push(report('disease', 3, { type: 'mutated', trait }));
  if (now.cure.progress < before.cure.progress)
    reports.push(report('cure', 2, { type: 'setBack' }));
  const countries = newlyReached(before, now);
  if (countries.length > 0)
    reports.push(report('disease', 2, { type: 'sporesSettled', countries }));
  return reports;
}

export function newsOfPlay(
  { play, country, succeeded, callsOff }: Aim & { succeeded: boolean },
  moment: Moment,
): Report[] {
  const stopped = callsOff && succeeded ? answersLedFrom(moment.before, country) : [];
  return [
    report('disease', 2, { type: 'playMade', play, country, succeeded }),
    ...stopped.map(({ id }) => report('cure', 2, { type: 'calledOff', event: id, country })),
    ...bunkers(moment),
    ...ownNews(moment),
  ];
}
