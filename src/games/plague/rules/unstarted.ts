import { DNA } from '../data/balance';
import { COUNTRIES } from '../../../world/countries';
import type { State } from './state';

const zeroes = new Float64Array(COUNTRIES.length);

/** The slices before there is a disease. `start` fills in the setup. */
export const UNSTARTED: State = {
  world: {
    day: 0,
    difficulty: 'normal',
    scenario: null,
    infected: zeroes,
    dead: zeroes,
    exposure: zeroes,
    alarm: zeroes,
    measures: zeroes,
    arrivals: [],
    comingEvents: [],
    activeEvents: [],
    usedEvents: [],
    ending: null,
  },
  disease: {
    name: '',
    pathogen: 'bacteria',
    dna: DNA.start,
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
