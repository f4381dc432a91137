import { COUNTRIES } from '../../../world/countries';
import { CLASSIC } from '../data/editions';
import { NO_MECHANICS } from './mechanicsState';
import type { State } from './state';

const zeroes = new Float64Array(COUNTRIES.length);

/** The slices before there is a disease. `start` fills in the setup. */
export const UNSTARTED: State = {
  ...NO_MECHANICS,
  world: {
    edition: CLASSIC,
    day: 0,
    difficulty: 'normal',
    scenario: null,
    infected: zeroes,
    dead: zeroes,
    exposure: zeroes,
    alarm: zeroes,
    measures: zeroes,
    arrivals: [],
    ending: null,
  },
  events: { coming: [], begun: [], active: [], used: [] },
  disease: {
    name: '',
    pathogen: 'bacteria',
    dna: 0,
    drift: 0,
    bubbles: [],
    unclaimed: [],
    lastBubbleDay: 0,
    bubblesOffered: 0,
    bubblesPopped: 0,
    cheated: false,
  },
  mutations: { owned: [], refunds: {}, everOwned: [], combosFound: [] },
  cure: { suspicion: 0, start: null, progress: 0 },
  news: { items: [], told: [] },
  history: { pages: [], changes: [] },
};
