import type { Dice } from '../../../engine/dice';
import type { Verdict } from '../../../engine/rules';
import { indexOfCountry } from '../../../world/countries';
import { degreesApart } from '../../../world/network';
import { TEAMS } from '../data/balance';
import { DILEMMAS, SHORT_CUTS } from '../data/dilemmas';
import { decide, openDilemma, priceOf } from './model/decisions';
import { withDirective } from './model/orders';
import { stageOf } from './model/vaccine';
import type { Command } from './setup';
import type { Agency, State } from './state';
import { withEnding } from './tick';

export type Refusal =
  | { type: 'over' | 'textbook' | 'noTeam' | 'noDilemma' | 'noShortCut' | 'unfunded' }
  | { type: 'alreadyThere'; country: number }
  | { type: 'tooDear'; price: number };

type Outcome = Verdict<State, Refusal>;

/** The agency's base is in Geneva. */
export const BASE = indexOfCountry('CHE');

export const journeyDays = (from: number | null, to: number) =>
  1 + Math.round(degreesApart(from ?? BASE, to) / TEAMS.degreesADay);

export const shortCutOf = (agency: Agency) =>
  agency.vaccine.rushed.includes(stageOf(agency)) ? undefined : SHORT_CUTS.at(stageOf(agency));

const withVaccine = (agency: Agency, change: Partial<Agency['vaccine']>): Agency => ({
  ...agency,
  vaccine: { ...agency.vaccine, ...change },
});

function send(state: State, index: number, to: number): Outcome {
  const { day, agency } = state;
  const team = agency.teams.at(index);
  if (!team) return { refused: { type: 'noTeam' } };
  if (team.to === to) return { refused: { type: 'alreadyThere', country: to } };
  // A team that is turned round on its way starts again from where it set out.
  const from = team.arrives > day ? team.from : team.to;
  const sent = { from, to, left: day, arrives: day + journeyDays(from, to) };
  return { state: { ...state, agency: { ...agency, teams: agency.teams.with(index, sent) } } };
}

function rush(state: State, dice: Dice): Outcome {
  const shortCut = shortCutOf(state.agency);
  if (!shortCut) return { refused: { type: 'noShortCut' } };
  if (state.agency.vaccine.funding === 0) return { refused: { type: 'unfunded' } };
  const stage = stageOf(state.agency);
  const { agency, wentBadly } = decide(state, shortCut, dice('risk'));
  return {
    state: withEnding({
      ...state,
      agency: withVaccine(agency, { rushed: [...agency.vaccine.rushed, stage] }),
      news: [...state.news, { day: state.day, type: 'rushed', stage, wentBadly }],
    }),
  };
}

function answer(state: State, choice: number, dice: Dice): Outcome {
  const dilemma = openDilemma(state);
  if (!dilemma) return { refused: { type: 'noDilemma' } };
  const chosen = DILEMMAS[dilemma].choices[choice];
  const price = priceOf(chosen);
  if (price > state.agency.funds) return { refused: { type: 'tooDear', price } };
  const { agency, wentBadly } = decide(state, chosen, dice('risk'));
  return {
    state: withEnding({
      ...state,
      agency,
      dilemmas: { ...state.dilemmas, isOpen: false },
      news: [...state.news, { day: state.day, type: 'answered', dilemma, choice, wentBadly }],
    }),
  };
}

export function apply(state: State, command: Command, dice: Dice): Outcome {
  if (state.ending) return { refused: { type: 'over' } };
  if (state.mode === 'textbook') return { refused: { type: 'textbook' } };
  const { agency } = state;
  switch (command.type) {
    case 'order':
    case 'rule':
      return { state: { ...state, agency: withDirective(agency, command) } };
    case 'fund':
      return { state: { ...state, agency: withVaccine(agency, { funding: command.level }) } };
    case 'prioritise':
      return { state: { ...state, agency: withVaccine(agency, { first: command.first }) } };
    case 'send':
      return send(state, command.team, indexOfCountry(command.to));
    case 'rush':
      return rush(state, dice);
    case 'answer':
      return answer(state, command.choice, dice);
  }
}
