import type { Random } from '../../../../engine/dice';
import { range, sum } from '../../../../engine/numbers';
import { COUNTRY_IDS } from '../../../../world/countries';
import type { MoveType, Strength } from '../../data/duel';
import { effectOf, type Clue } from '../../rules/duel/moves';
import type { Known } from '../../rules/known';
import { levelsOf } from '../../rules/model/orders';
import { POPULATION } from '../../rules/model/places';
import type { Command } from '../../rules/setup';
import { openOffer } from '../../rules/story/acts';
import { isBusy } from '../../rules/teams';
import { ANSWERS, type Step } from '..';
import { answers } from '../answers';
import { choosing, leaning, ruleChanges, vaccineMoves } from '../planner';

/** The chance that a clue is no bluff, going by earlier ones of its kind, and most by those in its country. */
function likelihoodOf({ clues }: Known, { type, country }: Clue): number {
  const past = clues.filter((it) => it.outcome && it.type === type);
  const weight = (it: Clue) => (it.country === country ? 4 : 1);
  return (
    (1.4 + sum(past.filter((it) => it.outcome !== 'nothing').map(weight))) /
    (2 + sum(past.map(weight)))
  );
}

/** In points of trust, roughly. */
function threatOf(known: Known, clue: Clue): number {
  const { agency, reports } = known;
  const { effect, cases } = effectOf(clue, known.clues, levelsOf(agency, reports));
  const part = Math.sqrt(reports.implied[clue.country] / (sum(reports.implied) + 1));
  const size = Math.sqrt(POPULATION[clue.country] / 1e9);
  const threats: Record<MoveType, number> = {
    mutate: 7 - 0.4 * clue.round,
    carrier:
      (12 * size * cases) / (cases + 10 * reports.implied[clue.country] + sum(reports.implied) / 5),
    gathering: (effect.spread ?? 0) * (4 * size + 12 * part),
    rumour: -(effect.trust ?? 0) + 6 * part,
  };
  return threats[clue.type] * likelihoodOf(known, clue);
}

/** Posts free teams on the worst clues that threaten at least `least`, leaving in place those that are on one. */
const guarding =
  (least: number, most: number, random: Random): Step =>
  (known) => {
    const { agency, day } = known;
    const free = range(agency.teams.length).filter((team) => !isBusy(agency.teams[team], day));
    const wanted = known.clues
      .filter(
        ({ outcome, country }) =>
          !outcome && !agency.teams.some((it) => it.to === country && isBusy(it, day)),
      )
      .map((clue) => ({
        country: clue.country,
        threat: threatOf(known, clue) * (0.8 + 0.4 * random.next()),
      }))
      .filter(({ threat }) => threat >= least)
      .sort((a, b) => b.threat - a.threat)
      .slice(0, Math.min(most, free.length))
      .map(({ country }) => country);
    // One team is enough on a clue, and a second that stands there can move.
    const staying = wanted.map((country) => free.find((team) => agency.teams[team].to === country));
    const spare = free.filter((team) => !staying.includes(team));

    return wanted
      .filter((country) => !agency.teams.some(({ to }) => to === country))
      .map((country, at): Command => ({ type: 'send', team: spare[at], to: COUNTRY_IDS[country] }));
  };

/** A clue that is worth more than a crisis usually is. */
const GRAVE = 4.5;

/** Meets a crisis only with a team that is not standing on a grave clue. */
const answeringWithSpare: Step = (known) => {
  const isOnClue = (to: number | null) =>
    known.clues.some(
      (clue) => !clue.outcome && clue.country === to && threatOf(known, clue) >= GRAVE,
    );
  const teams = known.agency.teams.map((team) =>
    isOnClue(team.to) ? { ...team, busyUntil: Infinity } : team,
  );
  return answers({ ...known, agency: { ...known.agency, teams } });
};

const takingFirst: Step = (known) => {
  const capability = openOffer(known)?.offer[0];
  return capability ? [{ type: 'choose', capability }] : [];
};

/** Plans only every third round, and never reads a clue. */
const nowAndThen: Step = (known) => (known.day % 84 === 0 ? ruleChanges(known) : []);

export function agencySteps(strength: Strength, random: Random): Step[] {
  if (strength === 'easy') return [takingFirst, ...ANSWERS, nowAndThen];
  const answering = range(3).map(() => answeringWithSpare);
  const plan = [leaning, vaccineMoves, ruleChanges];
  return strength === 'normal'
    ? [takingFirst, guarding(GRAVE, 1, random), ...answering, ...plan]
    : [choosing, guarding(GRAVE, 4, random), ...answering, guarding(0, 4, random), ...plan];
}
