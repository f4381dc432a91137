import { indexOfCountry } from '../../../world/countries';
import { degreesApart } from '../../../world/network';
import { termsOf } from '../data/editions';
import { PRACTICE, type Skill } from '../data/story';
import type { Agency, Team } from './state';

/** The agency's base is in Geneva. */
export const BASE = indexOfCountry('CHE');

type Today = { day: number; agency: Agency };

export const isBusy = ({ busyUntil }: Team, day: number) => busyUntil > day;

/** A team as it would be once sent. One that is turned round starts again from where it set out. */
export function sentTo({ day, agency }: Today, team: Team, to: number): Team {
  if (team.to === to) return team;
  const from = team.arrives > day ? team.from : team.to;
  const days = 1 + Math.round(degreesApart(from ?? BASE, to) / termsOf(agency).teamDegreesADay);
  return { ...team, from, to, left: day, arrives: day + days };
}

/** One that is on its way to a crisis can take no other. */
export const isAwaited = (team: Team, day: number) => isBusy(team, day) && team.arrives > day;

/** The same for a crisis, once it is free. The less practice it has, the longer that keeps it. */
export function sentToWork({ day, agency }: Today, team: Team, to: number, skill: Skill): Team {
  const today = { day: Math.max(day, team.busyUntil), agency };
  const sent = sentTo(today, team, to);
  const arrives = today.day > day ? Math.max(today.day, sent.arrives) : sent.arrives;
  const practice = Math.min(PRACTICE.most, team.met[skill]);
  const days = Math.round(termsOf(today.agency).workDays * (1 - PRACTICE.saves * practice));
  return { ...sent, arrives, busyUntil: Math.max(day, arrives) + days };
}

export const withTeam = (agency: Agency, index: number, team: Team): Agency => ({
  ...agency,
  teams: agency.teams.with(index, team),
});
