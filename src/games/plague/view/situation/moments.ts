import { FlaskConical, Globe, Hourglass, Lock, ScanSearch, Skull, Warehouse } from 'lucide-react';
import { countryInText } from '../../../../language/countries';
import { paragraphOf } from '../../../../language/format';
import { COUNTRIES } from '../../../../world/countries';
import { bitOf, CLOSURES, MEASURE_IDS } from '../../data/measures';
import type { State } from '../../rules/core/state';
import type { Story } from '../../rules/core/story';
import { advice } from '../../words/advice';
import { DIRECTOR_WORDS } from '../../words/director';
import { creatureViewOf } from '../creatures';
import { DIRECTOR_PANEL } from '../director/words';
import type { BigMoment } from './bigMoment';
import { MOMENTS } from './words';

const milestone = (id: string) => ({
  hasCome: ({ news }: State) => news.told.includes(id),
  isToldBy: (story: Story) => story.type === 'milestone' && story.id === id,
});

const CLOSURE_IDS: string[] = MEASURE_IDS.filter((id) => bitOf(id) & CLOSURES);

const SHARED: BigMoment[] = [
  {
    title: MOMENTS.discovered,
    icon: ScanSearch,
    side: 'cure',
    sound: 'discovery',
    hasCome: ({ cure }) => cure.start !== null,
    isToldBy: ({ type }) => type === 'discovered',
    meaning: () => MOMENTS.raceNowLose(),
  },
  {
    title: MOMENTS.theFirstDeath,
    icon: Skull,
    side: 'disease',
    sound: 'knell',
    ...milestone('dead-1'),
    hasCome: (state) => !creatureViewOf(state) && milestone('dead-1').hasCome(state),
    meaning: () => MOMENTS.deadDrawAttention(),
  },
  {
    title: MOMENTS.firstGateShuts,
    icon: Lock,
    side: 'cure',
    sound: 'doors',
    hasCome: ({ news }) => news.told.some((id) => CLOSURE_IDS.includes(id)),
    isToldBy: (story) => story.type === 'measureTaken' && CLOSURE_IDS.includes(story.measure),
    meaning: () => MOMENTS.othersWillFollow(),
  },
  {
    title: MOMENTS.nowhereLeftHide,
    icon: Globe,
    side: 'disease',
    sound: 'good',
    ...milestone(`countries-${COUNTRIES.length}`),
    meaning: ({ world }) =>
      MOMENTS.lastFallWas({
        place: countryInText(world.arrivals[world.arrivals.length - 1].country),
      }),
  },
  {
    title: MOMENTS.theLastStand,
    icon: Warehouse,
    side: 'cure',
    sound: 'boom',
    hasCome: ({ labs }) => Boolean(labs.bunkers?.length),
    isToldBy: ({ type }) => type === 'lastStand',
    meaning: (state) =>
      advice(state, MOMENTS.theyWillRace(), ['sabotage', MOMENTS.sabotageWearsBunker()]),
  },
  {
    title: MOMENTS.cureClose,
    icon: FlaskConical,
    side: 'cure',
    sound: 'warning',
    ...milestone('cure-75'),
    meaning: () => MOMENTS.blueBubblesSet(),
  },
  {
    title: MOMENTS.nearlyOutTime,
    icon: Hourglass,
    side: 'cure',
    sound: 'lose',
    ...milestone('cure-92'),
    meaning: () => MOMENTS.ifDnaLeft(),
  },
];

const MEETING: BigMoment = {
  ...SHARED[0],

  meaning: ({ director: { id } }) =>
    id
      ? paragraphOf(
          MOMENTS.takesCharge({ name: DIRECTOR_WORDS[id].name() }),
          DIRECTOR_PANEL.quote({ line: DIRECTOR_WORDS[id].lines.greeting() }),
        )
      : '',
};

const SIEGE: BigMoment = {
  title: MOMENTS.theSiege,
  icon: Warehouse,
  side: 'cure',
  sound: 'boom',
  hasCome: ({ labs }) => labs.bunkers !== null,
  isToldBy: (story) =>
    story.type === 'intent' && story.intent === 'shelter' && story.outcome === 'landed',
  meaning: () => MOMENTS.weakness(),
};

/** A creature's two moments take the place of the first death. A Director's game stops for only two in all. */
export const momentsOf = (state: State): BigMoment[] =>
  state.director.id ? [MEETING, SIEGE] : [...SHARED, ...(creatureViewOf(state)?.moments ?? [])];
