import type { Headless } from '../../engine/headless';
import { sum } from '../../engine/numbers';
import { InputError, parse } from '../../engine/parse';
import { COUNTRY_IDS } from '../../world/countries';
import { BOTS, ordersSchema } from './bots';
import { inBothSeats, seatedSchema } from './bots/duel';
import { winnerOf } from './rules';
import { deadWithoutYou } from './rules/aftermath';
import { openDilemma } from './rules/dilemmas';
import { isWaiting, roundsPlayed } from './rules/duel/rounds';
import { protectedShare } from './rules/model/vaccine';
import { forNewRun, type Command, type Setup } from './rules/setup';
import { GROUPS, type State } from './rules/state';
import { actOf, openOffer } from './rules/story/acts';
import { wordedRules } from './words';

const containment: Headless<Setup, State, Command> = {
  rules: wordedRules,
  bots: BOTS,
  orders: ordersSchema,
  seated(bots, { duel }) {
    if (!duel) throw new InputError('bots: only a duel has seats, so set setup.duel');
    return inBothSeats(parse(seatedSchema, bots, 'bots'));
  },
  isBusy: (state) => state.duel !== null && !isWaiting(state),
  forNewRun,
  report(state, run) {
    const { ending, agency, reports, crises, truth } = state;
    const arrivals = COUNTRY_IDS.map((id, country) => [id, truth.arrivals[country]] as const);
    return {
      ending,
      caught: sum(truth.people.caught),
      ...Object.fromEntries(GROUPS.map((group) => [group, sum(truth.people[group])])),
      newCases: sum(truth.people.onsets),
      reported: sum(reports.cases),
      arrivals: Object.fromEntries(
        arrivals.filter(([, day]) => day >= 0).sort(([, a], [, b]) => a - b),
      ),
      deadWithoutYou: ending && !state.duel ? deadWithoutYou(run) : null,
      trust: agency.trust,
      funds: agency.funds,
      protected: protectedShare(agency),
      dilemma: openDilemma(state) ?? null,
      disease: truth.disease,
      ...(truth.rival && {
        winner: winnerOf(state),
        rounds: roundsPlayed(state),
        dna: truth.rival.dna,
        moves: truth.rival.moves.map((move) => ({ ...move, country: COUNTRY_IDS[move.country] })),
      }),
      edition: agency.edition,
      act: actOf(state),
      crises: crises.map(({ day, id, country, due, way }) => ({
        day,
        id,
        country: COUNTRY_IDS[country],
        due,
        outcome: way,
      })),
      influence: agency.influence,
      governments: agency.governments.map(({ country, temper }) => ({
        country: COUNTRY_IDS[country],
        temper,
      })),
      capabilities: agency.capabilities,
      offer: openOffer(state)?.offer ?? [],
    };
  },
};

export default containment;
