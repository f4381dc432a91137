import { COUNTRY_IDS } from '../../../world/countries';
import type { WayOut } from '../data/crises';
import { DILEMMAS } from '../data/dilemmas';
import { openDilemma } from '../rules/dilemmas';
import type { Known } from '../rules/known';
import type { Command } from '../rules/setup';
import type { Crisis } from '../rules/state';
import { choiceOf, kindOf, unanswered } from '../rules/story/crises';
import { isBusy, sentToWork } from '../rules/teams';
import { expectedWorth } from './worth';

/** About the share of the world's cases that are in and around one country. */
const LOCAL_REACH = 0.2;

function dilemmaAnswers(known: Known): Command[] {
  const dilemma = openDilemma(known);
  if (!dilemma) return [];
  const [first, second] = DILEMMAS[dilemma].choices.map((choice) => expectedWorth(known, choice));
  return [{ type: 'answer', choice: Number(second > first) }];
}

/** Of the free teams that would be in time, the one that would be free again soonest. */
function bestTeam(known: Known, { id, country, due }: Crisis) {
  return known.agency.teams
    .map((team, index) => ({
      index,
      team,
      sent: sentToWork(known, team, country, kindOf(id).skill),
    }))
    .filter(({ team, sent }) => !isBusy(team, known.day) && sent.arrives <= due)
    .sort((a, b) => a.sent.busyUntil - b.sent.busyUntil)
    .at(0)?.index;
}

/** Sends a team where one gains most. Any other crisis waits for a team until its last day. */
export function answers(known: Known, hasTeams = true): Command[] {
  const worth = ({ id }: Crisis, way: WayOut) =>
    expectedWorth(known, choiceOf(id, way), LOCAL_REACH);
  const gain = (crisis: Crisis) =>
    worth(crisis, 'team') - Math.max(worth(crisis, 'other'), worth(crisis, 'lapse'));
  const open = unanswered(known).sort((a, b) => gain(b) - gain(a));
  const [sending] = open.flatMap((crisis): Command[] => {
    const team = hasTeams && gain(crisis) > 0 ? bestTeam(known, crisis) : undefined;
    if (team === undefined) return [];
    return [{ type: 'send', team, to: COUNTRY_IDS[crisis.country], crisis: crisis.id }];
  });
  if (sending) return [sending];
  const [settling] = open
    .filter(
      (it) => (known.duel || it.due === known.day + 1) && worth(it, 'other') > worth(it, 'lapse'),
    )
    .map(({ id }): Command => ({ type: 'settle', crisis: id }));
  return settling ? [settling] : dilemmaAnswers(known);
}
