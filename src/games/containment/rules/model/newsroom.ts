import { VARIANTS } from '../../data/balance';
import type { News, State } from '../state';
import { COUNT, POPULATION } from './places';
import { isFull } from './reporting';
import { likeliestSource } from './travel';
import { stageOf } from './vaccine';

const MOST_NEWS = 80;
/** Only a country this big makes the news by filling its hospitals or by being clear. */
const NEWSWORTHY = 20e6;
export const LOW_TRUST = 25;
const WELL_STUDIED = 0.6;

/** The news so far and today's, least important first. */
export function newsAfter(before: State, { day, agency, reports, truth }: State): News[] {
  const news: News[] = [];
  for (let country = 0; country < COUNT; country++) {
    if (reports.firstSeen[country] === day) {
      const from = likeliestSource(country, before.reports.implied);
      news.push({ day, type: 'firstCase', country, from });
    }
    if (POPULATION[country] < NEWSWORTHY) continue;
    if (isFull(reports, country) && !isFull(before.reports, country))
      news.push({ day, type: 'full', country });
    if (reports.alert[country] === 0 && before.reports.alert[country] > 0)
      news.push({ day, type: 'clear', country });
  }
  for (const { to, arrives } of agency.teams)
    if (to !== null && arrives === day) news.push({ day, type: 'arrived', country: to });
  if (agency.study >= WELL_STUDIED && before.agency.study < WELL_STUDIED)
    news.push({ day, type: 'studied' });
  if (stageOf(agency) > stageOf(before.agency))
    news.push({ day, type: 'stage', stage: stageOf(agency) });
  for (const { day: arose, country } of truth.variants)
    if (arose + VARIANTS.hiddenDays === day) news.push({ day, type: 'variant', country });
  if (agency.paid < 1 && before.agency.paid === 1) news.push({ day, type: 'unpaid' });
  if (agency.trust < LOW_TRUST && before.agency.trust >= LOW_TRUST)
    news.push({ day, type: 'distrust' });
  return news.length > 0 ? [...before.news, ...news].slice(-MOST_NEWS) : before.news;
}
