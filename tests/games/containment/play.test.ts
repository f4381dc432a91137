import { describe, expect, test } from 'vitest';
import { diceFor } from '../../../src/engine/dice';
import { range, sum } from '../../../src/engine/numbers';
import { playCommand } from '../../../src/engine/run';
import { BOTS } from '../../../src/games/containment/bots';
import { tollAWeekSooner } from '../../../src/games/containment/bots/hindsight';
import { termsOf } from '../../../src/games/containment/data/editions';
import { DILEMMA_IDS, DILEMMAS } from '../../../src/games/containment/data/dilemmas';
import containment from '../../../src/games/containment/headless';
import { rules } from '../../../src/games/containment/rules';
import { finalToll } from '../../../src/games/containment/rules/aftermath';
import { slicesOf } from '../../../src/games/containment/rules/estimate';
import { forecast } from '../../../src/games/containment/rules/forecast';
import { knownOf } from '../../../src/games/containment/rules/known';
import { cutsIn, sceneOf } from '../../../src/games/containment/rules/model/scene';
import { levelsOf } from '../../../src/games/containment/rules/model/orders';
import { outlookOf } from '../../../src/games/containment/rules/outlook';
import { mergeRecords } from '../../../src/games/containment/rules/records';
import { FIGURES } from '../../../src/games/containment/rules/state';
import { oddsOf } from '../../../src/games/containment/words/effects';
import { indexOfCountry } from '../../../src/world/countries';
import { rangeHolds } from '../../../tools/containment/forecasts';
import { begin, hasWon, play } from '../../../tools/containment/play';
import { sim } from '../../support';
import { firstSandbox, give, order, sandbox, truly, until } from './support';

const [ITALY, NIGER, NORWAY] = ['ITA', 'NER', 'NOR'].map(indexOfCountry);

describe('what is known', () => {
  test('does not change with the true people, arrivals or charts', () => {
    const { state } = until(begin('known'), 20);
    const { people, arrivals, charts } = until(begin('other'), 20).state.truth;
    const swapped = { ...state, truth: { ...state.truth, people, arrivals, charts } };
    expect(knownOf(swapped)).toEqual(knownOf(state));
    expect(knownOf(state).disease.r0).not.toBe(state.truth.disease.r0);
    expect(rules.summary(state).score).toBe(0);
  });

  test('has ranges that hold the truth, and narrow faster with a team', () => {
    for (const seed of range(10)) {
      const opening = begin(`range${seed}`, { origin: 'ITA' });
      const studied = give(opening, { type: 'send', team: 0, to: 'ITA' });
      const widths = [opening, until(opening, 20), until(studied, 20)].map(({ state }) => {
        const { ranges } = knownOf(state);
        for (const figure of FIGURES) {
          expect(ranges[figure][0]).toBeLessThanOrEqual(state.truth.disease[figure]);
          expect(ranges[figure][1]).toBeGreaterThanOrEqual(state.truth.disease[figure]);
        }
        return ranges.r0[1] / ranges.r0[0];
      });
      expect(widths[1]).toBeLessThan(widths[0]);
      expect(widths[2]).toBeLessThan(widths[1]);
    }
  });

  test('gives an R whose slices explain it, and a forecast that answers to an order', () => {
    const run = until(sandbox(), 10);
    const ordered = give(run, order('ITA', { distancing: 3, tracing: 3 }));
    const [without, withIt] = [run, ordered].map(({ state }) => forecast(knownOf(state), [ITALY]));
    expect(withIt.likely[30]).toBeLessThan(without.likely[30] / 2);
    const { r, slices, unchecked } = slicesOf(knownOf(until(ordered, 25).state), [ITALY]);
    expect(slices.distancing).toBeGreaterThan(0.5);
    expect(r).toBeLessThan(unchecked / 2);
  });
});

describe('orders', () => {
  test('act with a lag, in the place that they name', () => {
    const run = give(sandbox(), order('Europe', { tracing: 3 }));
    const tracingOn = (day) => until(run, day).state.agency.inForce.tracing;
    expect(tracingOn(1)[ITALY]).toBeLessThan(1);
    expect([ITALY, NORWAY, NIGER].map((country) => tracingOn(30)[country])).toEqual([3, 3, 0]);
  });

  test('as a rule, hold only where reports pass its level', () => {
    const run = give(sandbox(), { type: 'rule', above: 10, levels: { travel: 2 } });
    const { agency, reports } = until(run, 40).state;
    expect(agency.inForce.travel[ITALY]).toBeGreaterThan(1);
    expect(reports.alert.filter((alert) => alert === 1).length).toBeGreaterThan(0);
    expect(sum(agency.inForce.travel.filter((_, at) => reports.alert[at] <= 1))).toBe(0);
  });

  test('as an exception, replace the policy either way until it is lifted', () => {
    const policy = { type: 'rule', above: 0, levels: { tracing: 1, distancing: 2 } };
    const excepted = give(sandbox(), policy, order('ITA', { tracing: 3, distancing: 0 }));
    const inItaly = (run) =>
      ['testing', 'tracing', 'distancing'].map(
        (name) => levelsOf(run.state.agency, run.state.reports)[name][ITALY],
      );
    expect(inItaly(excepted)).toEqual([3, 3, 0]);
    expect(inItaly(give(excepted, { type: 'lift', to: 'ITA' }))).toEqual([1, 1, 2]);
    expect(inItaly(give(firstSandbox(), policy, order('ITA', { distancing: 0 })))).toEqual([
      0, 1, 2,
    ]);
  });

  test('that the edition lacks are refused by name', () => {
    const commands = [
      order('ITA', { masks: 1 }),
      { type: 'rule', above: 1, levels: { tracing: 1 } },
    ];
    const { refused } = sim(containment, { setup: { edition: 2 }, commands });
    expect(refused.map(({ reason }) => reason)).toEqual([
      expect.stringContaining('Masks'),
      expect.stringContaining('no such level'),
    ]);
  });

  test('are not cheap just because the outbreak is small', () => {
    const [before, after] = [
      sandbox(),
      give(sandbox(), order('ITA', { tracing: 3, distancing: 3 })),
    ].map(({ state }) => outlookOf(knownOf(state)));
    expect(after.netTrust).toBeLessThan(before.netTrust - 0.5);
    expect(after.bill.orders.tracing).toBeGreaterThan(50);
  });

  test('tracing is swamped above its load', () => {
    const { state } = until(give(sandbox(), order('ITA', { tracing: 3 })), 20);
    const cut = (cases) => cutsIn(sceneOf(knownOf(state)), ITALY, cases).tracing;
    expect(cut(10)).toBe(cut(1000));
    expect(cut(100_000)).toBeLessThan(cut(10) / 10);
  });

  test('tire people most where they are poor or see no cases, and less with relief', () => {
    const tiredBy = (levels) =>
      until(give(firstSandbox(), order('world', levels)), 8).state.agency.fatigue;
    const tired = tiredBy({ distancing: 3 });
    expect(tired[NIGER]).toBeGreaterThan(tired[indexOfCountry('NZL')]);
    expect(tired[indexOfCountry('NZL')]).toBeGreaterThan(tired[ITALY]);
    expect(tiredBy({ distancing: 3, relief: 3 })[NIGER]).toBeLessThan(tired[NIGER]);
  });

  test('weaken when they cannot be paid for', () => {
    const dear = order('world', { testing: 3, tracing: 3, hospitals: 3, relief: 3 });
    const { agency } = until(give(firstSandbox(), dear), 40).state;
    expect(agency.funds).toBe(0);
    expect(agency.inForce.testing[ITALY]).toBeLessThan(2);
    expect(agency.ledger.unpaid).toBeLessThan(0);
  });
});

test.each(['idle', 'lockdown', 'planner'])('every change in trust is itemised for %s', (bot) => {
  const { agency } = play('ledger', {}, BOTS[bot], 100).state;
  expect(termsOf(agency).difficulties.normal.trust + sum(Object.values(agency.ledger))).toBeCloseTo(
    agency.trust,
  );
});

test('edition 1 has at least 15 dilemmas, and each goes badly as often as it says', () => {
  expect(DILEMMA_IDS.length).toBeGreaterThanOrEqual(15);
  const { state } = firstSandbox();
  for (const id of DILEMMA_IDS) {
    const asked = { ...state, dilemmas: { asked: [id], isOpen: true, since: 0 } };
    DILEMMAS[id].choices.forEach((chosen, choice) => {
      const badly = range(200).filter((seed) => {
        const { news } = rules.apply(asked, { type: 'answer', choice }, diceFor(id, seed)).state;
        return news.at(-1).wentBadly;
      });
      expect(Math.abs(badly.length / 200 - (chosen.risk ?? 0))).toBeLessThan(0.13);
      if (chosen.bad)
        expect(oddsOf(chosen).at(-1).text).toContain(`${Math.round(100 * chosen.risk)}%`);
    });
  }
});

describe('the vaccine', () => {
  test('has one short cut a stage, once it is funded', () => {
    const rush = (run) => playCommand(rules, run, { type: 'rush' });
    expect(rush(give(sandbox(), { type: 'fund', level: 0 })).refused).toEqual({ type: 'unfunded' });
    const { run } = rush(give(sandbox(), { type: 'fund', level: 1 }));
    expect(run.state.agency.vaccine.work).toBeGreaterThan(0);
    expect(rush(run).refused).toEqual({ type: 'noShortCut' });
  });

  test('goes first to whoever is chosen', () => {
    const coverFor = (first) => {
      const run = give(sandbox(), { type: 'fund', level: 3 }, { type: 'prioritise', first });
      run.state.agency.vaccine.work = 400;
      const later = until(run, 10);
      expect(truly(later, 'vaccinated')).toBeGreaterThan(1e6);
      return later.state.agency.vaccine.cover;
    };
    const [equal, buyers, hotspots] = ['equal', 'buyers', 'hotspots'].map(coverFor);
    expect(equal[NORWAY]).toBeCloseTo(equal[NIGER]);
    expect(buyers[NORWAY]).toBeGreaterThan(5 * buyers[NIGER]);
    expect(hotspots[ITALY]).toBeGreaterThan(2 * hotspots[NIGER]);
  });
});

describe('endings', () => {
  const harmless = { r0: 0.3, latentDays: 1, infectiousDays: 1, fatality: 0 };
  const deadly = { r0: 8, latentDays: 1, infectiousDays: 2, fatality: 0.5 };
  const endingOf = (setup, bot = 'idle') => play('end', setup, BOTS[bot]).state.ending;

  test('come by the outbreak ending, by deaths, by trust and by time, but never in a sandbox', () => {
    expect(endingOf({ disease: harmless })).toBe('contained');
    expect(endingOf({ disease: deadly })).toBe('deaths');
    expect(endingOf({}, 'lockdown')).toBe('distrust');
    const old = begin('end');
    expect(until({ ...old, state: { ...old.state, day: 364 } }, 5).state.ending).toBe('time');
    expect(until(sandbox({ disease: deadly }), 60).state.ending).toBeNull();
  });

  test('the runner gives the dead of the same game left alone, once it is over', () => {
    const setup = { disease: { ...harmless, fatality: 0.1 } };
    expect(sim(containment, { setup, ticks: 3 }).deadWithoutYou).toBeNull();
    const alone = sim(containment, { setup: { ...setup, sandbox: true }, ticks: 1095 });
    expect(alone.dead).toBeGreaterThan(0);
    expect(sim(containment, { setup, bot: 'lockdown' }).deadWithoutYou).toBe(alone.dead);
  });

  test('losing early saves nobody for good, and acting sooner saves lives @long', () => {
    const lost = play('toll', { disease: 'covid-19' }, BOTS.lockdown);
    expect(finalToll(lost)).toBeGreaterThan(100 * truly(lost, 'dead'));
    const won = play('toll', { disease: 'sars-2003' }, BOTS.planner);
    expect(tollAWeekSooner(won)).toBeLessThan(0.7 * finalToll(won));
  });
});

test.each([
  [{ disease: 'flu' }, 'setup.disease'],
  [
    { disease: { r0: 2, latentDays: 0, infectiousDays: 2, fatality: 0 } },
    'latentDays: must be from 1',
  ],
  [
    { disease: { r0: 2, latentDays: 2, infectiousDays: 2, fatality: 5 } },
    'fatality: must be from 0 to 1',
  ],
  [{ textbook: { population: 5, infected: 6 } }, 'more infected than people'],
  [{ design: { spread: 5, harm: 5, stealth: 5, speed: 0, change: 0 } }, 'more than 12 points'],
  [{ origin: 'Atlantis' }, 'ISO alpha-3'],
])('the setup %j is refused with its cause', (setup, cause) => {
  expect(() => sim(containment, { setup })).toThrow(cause);
});

test('merged records keep the best of each, edition by edition', () => {
  expect(
    mergeRecords([{ easy: 5, normal: 0 }], [{ normal: 9, hard: 2, easy: 1 }, { easy: 3 }]),
  ).toEqual([{ easy: 5, normal: 9, hard: 2 }, { easy: 3 }]);
});

test('the planner mostly wins where sleeping does not, and forecasts mostly hold @long', () => {
  const seeds = range(16).map((index) => `sample-${index}`);
  const wins = (bot) => seeds.filter((seed) => hasWon(play(seed, {}, BOTS[bot]))).length;
  expect(wins('planner')).toBeGreaterThanOrEqual(8);
  expect(
    seeds.filter((seed) => hasWon(play(seed, { edition: 1 }, BOTS.planner))).length,
  ).toBeGreaterThanOrEqual(8);
  expect(wins('idle')).toBeLessThanOrEqual(2);
  expect(seeds.filter((seed) => rangeHolds(seed).world).length).toBeGreaterThanOrEqual(9);
});
