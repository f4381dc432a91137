import type { Dice } from '../../../engine/dice';
import { DNA } from '../data/balance';
import { COUNTRIES, indexOfCountry, nameInText } from '../../../world/countries';
import { PATHOGENS } from '../data/pathogens';
import { redBubble } from './model/bubbles';
import { standingMeasures } from './model/governments';
import { discoveryStory, type Story } from './model/newsroom';
import { combosOf, profileOf } from './model/profile';
import { recordDay } from './model/record';
import type { Setup } from './setup';
import type { State } from './state';
import { UNSTARTED } from './unstarted';

export function start(setup: Setup, dice: Dice): State {
  const { name, scenario = null } = setup;
  const { pathogen, difficulty, traits, dna = DNA.start } = scenario ?? setup;
  const chosen = scenario?.origin ?? setup.origin;
  const origin = chosen ? indexOfCountry(chosen) : dice('origin').below(COUNTRIES.length);
  const owned = [...new Set(traits)];
  const { isHunted } = PATHOGENS[pathogen];

  const world: State['world'] = {
    ...UNSTARTED.world,
    difficulty,
    scenario,
    infected: Float64Array.from(COUNTRIES, (_, country) => Number(country === origin)),
    measures: Float64Array.from(COUNTRIES, (_, country) =>
      standingMeasures({ scenario, difficulty }, country),
    ),
    arrivals: [{ day: 0, country: origin, from: origin, way: 'origin' }],
  };
  const bubbles = [{ ...redBubble(origin, 1), id: 0, born: 0 }];
  const disease = { ...UNSTARTED.disease, name, pathogen, dna, bubbles, bubblesOffered: 1 };
  const mutations = {
    owned,
    refunds: {},
    everOwned: owned,
    combosFound: combosOf(owned).map(({ id }) => id),
  };
  const stories: Story[] = [
    {
      text: `Somebody in ${nameInText(origin)} wakes up with ${name}`,
      weight: 3,
      topic: 'disease',
    },
    ...(isHunted ? [discoveryStory('hunted', name)] : []),
  ];

  return {
    world,
    disease,
    mutations,
    cure: { ...UNSTARTED.cure, start: isHunted ? { day: 0, cause: 'hunted' } : null },
    news: { items: stories.map((story) => ({ ...story, day: 0 })), told: [] },
    history: {
      pages: [[recordDay(undefined, world, profileOf({ disease, mutations }), 0)]],
      changes: [],
    },
  };
}
