import * as v from 'valibot';
import type { Migration } from '../../../engine/rules';
import { TEAM_AT_BASE } from './model/effects';
import { untouchedByStory } from './start';

const runOfFormat1 = v.looseObject({
  state: v.looseObject({
    agency: v.looseObject({ teams: v.array(v.looseObject({})), vaccine: v.looseObject({}) }),
    truth: v.looseObject({}),
  }),
});

/** The run becomes edition 1's, in which all that belongs to the story stays empty. */
const toFormat2: Migration = (data) => {
  const { state, ...run } = v.parse(runOfFormat1, data);
  const { agency, truth } = state;
  return {
    ...run,
    state: {
      ...state,
      agency: {
        ...agency,
        ...untouchedByStory(),
        edition: 1,
        isInDuel: false,
        influence: 0,
        teams: agency.teams.map((team) => ({ ...TEAM_AT_BASE, ...team })),
        vaccine: { ...agency.vaccine, supply: 1 },
      },
      plague: null,
      duel: null,
      crises: [],
      milestones: [],
      truth: { ...truth, plot: null, rival: null },
    },
  };
};

export const migrations = [toFormat2];
