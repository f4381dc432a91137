import { describe, expect, test } from 'vitest';
import { sum } from '../../../src/engine/numbers';
import { outcomeOf } from '../../../src/games/containment/bots/hindsight';
import { BUDGET, pointsSpent, QUALITIES } from '../../../src/games/containment/data/design';
import { DILEMMA_IDS, DILEMMAS } from '../../../src/games/containment/data/dilemmas';
import { termsOf } from '../../../src/games/containment/data/editions';
import { byOrder } from '../../../src/games/containment/data/orders';
import { shortCutOf } from '../../../src/games/containment/rules/apply';
import { slicesOf } from '../../../src/games/containment/rules/estimate';
import { knownOf } from '../../../src/games/containment/rules/known';
import { framesOn } from '../../../src/games/containment/rules/model/charts';
import { READY } from '../../../src/games/containment/rules/model/vaccine';
import {
  daysToDoses,
  outlookOf,
  SETTLING_DAYS,
} from '../../../src/games/containment/rules/outlook';
import { countriesOf } from '../../../src/games/containment/rules/setup';
import { FIGURES } from '../../../src/games/containment/rules/state';
import { withOnlyCrises } from '../../../src/games/containment/rules/story/crises';
import { directiveOf, settingOf } from '../../../src/games/containment/view/orders/desk';
import { oddsOf } from '../../../src/games/containment/words/effects';
import { rangeText } from '../../../src/games/containment/words/diseases';
import { indexOfCountry } from '../../../src/world/countries';
import { begin } from '../../../tools/containment/play';
import { fc } from '../../support';
import { firstSandbox, give, order, sandbox, truly, until } from './support';

const WORLD = countriesOf('world');
const level = fc.integer({ min: 0, max: 3 });
const levelsIn = (edition) =>
  fc.record(Object.fromEntries(termsOf({ edition }).measures.map((name) => [name, level])));
const seed = fc.nat(999).map(String);
const holds = (numRuns, ...parts) => fc.assert(fc.property(...parts), { numRuns });
const EVERYTHING = order(
  'world',
  byOrder(() => 3),
);

describe('the outlook', () => {
  test('counts orders that cannot be paid for', () => {
    const run = until(give(until(begin('w1', { edition: 1 }), 1), EVERYTHING), 41);
    const { settled, netTrust, fundedDays } = outlookOf(knownOf(run.state));
    expect(fundedDays).toBe(0);
    expect(slicesOf(settled, WORLD).r).toBeGreaterThan(1);
    expect(netTrust).toBeCloseTo(until(run, 48).state.agency.trust - run.state.agency.trust, 0);
  });

  test.each([1, 2])('gives the R and the trust that the next day has, in edition %d', (edition) => {
    holds(12, seed, levelsIn(edition), (seed, levels) => {
      const opening = begin(seed, { edition, sandbox: true });
      const run = until(
        give({ ...opening, state: withOnlyCrises(opening.state, []) }, order('world', levels)),
        30,
      );
      const { settled, netTrust, fundedDays } = outlookOf(knownOf(run.state));
      const { agency } = run.state;
      // Orders that are still on their way to a new strength have not come true yet.
      fc.pre(fundedDays >= SETTLING_DAYS || run.state.news.some(ranOutEarly));
      const next = until(run, 31).state;
      expect(Math.abs(7 * (next.agency.trust - agency.trust) - netTrust)).toBeLessThan(0.5);
      const then = { ...knownOf(run.state), agency: next.agency };
      expect(slicesOf(settled, WORLD).r / slicesOf(then, WORLD).r).toBeCloseTo(1, 1);
    });
  });
  const ranOutEarly = ({ type, day }) => type === 'unpaid' && day <= 30 - SETTLING_DAYS;

  test('says when funds run out, and what is paid after that', () => {
    holds(12, levelsIn(1), (levels) => {
      const run = give(firstSandbox(), order('world', levels));
      const { fundedDays, settled } = outlookOf(knownOf(run.state));
      const paidOn = (day) => until(run, day).state.agency.paid;
      expect(settled.agency.paid).toBeCloseTo(paidOn(SETTLING_DAYS + 1), 1);
      if (fundedDays >= SETTLING_DAYS) return;
      expect(paidOn(fundedDays - 1)).toBe(1);
      expect(paidOn(fundedDays + 1)).toBeLessThan(1);
    });
  });
});

test.each([1, 2])('in edition %d, a draft’s strengths are those that then hold', (edition) => {
  const levels = levelsIn(edition);
  const place = fc.constantFrom(
    { country: indexOfCountry('ITA'), above: 0 },
    { above: 0 },
    { above: 100 },
  );
  holds(30, levels, levels, place, (first, draft, place) => {
    const run = give(sandbox({ edition }), { type: 'rule', above: 0, levels: first });
    const desk = { ...place, draft: { ...place, levels: draft } };
    const after = knownOf(give(run, directiveOf(desk)).state);
    for (const name of Object.keys(draft)) {
      const { least } = settingOf(desk, knownOf(run.state), name);
      expect(settingOf(desk, after, name).level).toBe(Math.max(least, draft[name]));
    }
  });
});

describe('the vaccine', () => {
  const fading = { r0: 0.1, latentDays: 1, infectiousDays: 1, fatality: 0 };
  function funded(level, work, study) {
    const run = give(sandbox({ disease: fading }), { type: 'fund', level });
    run.state = withOnlyCrises(run.state, []);
    Object.assign(run.state.agency, { study, vaccine: { ...run.state.agency.vaccine, work } });
    return run;
  }
  function dayOfDoses(from) {
    let run = from;
    while (run.state.agency.vaccine.work < READY) run = until(run, run.ticks + 1);
    return run.ticks;
  }

  test('comes when it is said to, and a short cut saves the days on its card', () => {
    const work = fc.integer({ min: 0, max: READY - 1 });
    holds(8, fc.integer({ min: 1, max: 3 }), work, fc.constantFrom(0, 0.5, 1), (...terms) => {
      const run = funded(...terms);
      const known = knownOf(run.state);
      const [plain, rushed] = [run, give(run, { type: 'rush' })].map(dayOfDoses);
      expect(Math.abs(daysToDoses(known) - plain)).toBeLessThanOrEqual(1);
      const [, days] = /about (\d+) days? sooner/.exec(
        oddsOf(shortCutOf(known.agency), { today: known })[0].text,
      );
      expect(Math.abs(days - (plain - rushed))).toBeLessThanOrEqual(1);
    });
  });

  test('is promised no days while it has no funds', () => {
    const [{ text }] = oddsOf(DILEMMAS.challengeTrial.choices[0], {
      today: knownOf(firstSandbox().state),
    });
    expect(text).toBe('For sure: vaccine’s progress +7%');
  });
});

test('a dilemma changes funds and trust by what its card says', () => {
  holds(80, seed, fc.constantFrom(...DILEMMA_IDS), fc.nat(1), (seed, id, choice) => {
    const run = firstSandbox({}, seed);
    run.state.dilemmas = { asked: [id], isOpen: true, since: 0 };
    const { agency, news } = give(run, { type: 'answer', choice }).state;
    const tones = ['sure', news.at(-1).wentBadly ? 'bad' : 'good'];
    const card = oddsOf(DILEMMAS[id].choices[choice], { today: knownOf(run.state) })
      .filter(({ tone }) => tones.includes(tone))
      .map(({ text }) => text.replaceAll('−', '-'))
      .join();
    for (const figure of ['funds', 'trust']) {
      const said = [...card.matchAll(new RegExp(`([+-]\\d+) ${figure}`, 'g'))];
      expect(agency[figure] - run.state.agency[figure]).toBe(sum(said.map(([, by]) => +by)));
    }
  });
});

test('the time-lapse ends on the last day’s dead, and restrictions fit in the days played', () => {
  const heaviest = order('world', { tracing: 3, distancing: 3, travel: 3 });
  const fading = { r0: 0.6, latentDays: 1, infectiousDays: 2, fatality: 0.3 };
  holds(4, seed, (seed) => {
    const run = until(give(begin(seed, { disease: fading, difficulty: 'easy' }), heaviest), 999);
    const { day, truly: frame } = framesOn(run.state, run.ticks);
    expect([day, frame.deaths]).toEqual([run.ticks, truly(run, 'dead')]);
    const { restrictedDays } = outcomeOf(run);
    expect(restrictedDays).toBeLessThanOrEqual(run.ticks);
    expect(restrictedDays).toBeGreaterThan(run.ticks / 2);
  });
});

test('no figure of a design is exact on day 0, and each range holds the truth', () => {
  const points = fc.record(Object.fromEntries(QUALITIES.map((name) => [name, fc.nat(5)])));
  const designs = points.filter((design) => pointsSpent(design) <= BUDGET);
  holds(100, seed, designs, (seed, design) => {
    const { state } = begin(seed, { design: { ...design } });
    for (const figure of FIGURES) {
      const [low, high] = knownOf(state).ranges[figure];
      expect(rangeText(figure, [low, high])).toContain('–');
      expect(low).toBeLessThanOrEqual(state.truth.disease[figure]);
      expect(high).toBeGreaterThanOrEqual(state.truth.disease[figure]);
    }
  });
});
