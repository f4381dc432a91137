import { describe, expect, test } from 'vitest';
import { playBot } from '../../../src/engine/bot';
import { hashOf } from '../../../src/engine/hash';
import { range, sum } from '../../../src/engine/numbers';
import { parse } from '../../../src/engine/parse';
import { fingerprintOf, playCommand } from '../../../src/engine/run';
import { BOTS } from '../../../src/games/containment/bots';
import { DIFFICULTY_IDS } from '../../../src/games/containment/data/balance';
import { CAPABILITY_IDS } from '../../../src/games/containment/data/capabilities';
import { CRISES, CRISIS_IDS, SEQUELS } from '../../../src/games/containment/data/crises';
import containment from '../../../src/games/containment/headless';
import { rules } from '../../../src/games/containment/rules';
import { rIn } from '../../../src/games/containment/rules/estimate';
import { growthOf } from '../../../src/games/containment/rules/growth';
import { knownOf } from '../../../src/games/containment/rules/known';
import { incomeOf } from '../../../src/games/containment/rules/model/day';
import { levelsOf } from '../../../src/games/containment/rules/model/orders';
import { sceneOf } from '../../../src/games/containment/rules/model/scene';
import { dosesOf } from '../../../src/games/containment/rules/model/vaccine';
import { outlookOf } from '../../../src/games/containment/rules/outlook';
import { withOnlyCrises } from '../../../src/games/containment/rules/story/crises';
import { CRISIS_WORDS } from '../../../src/games/containment/words/crises';
import { oddsOf } from '../../../src/games/containment/words/effects';
import { indexOfCountry } from '../../../src/world/countries';
import { begin, play } from '../../../tools/containment/play';
import { fc, sim } from '../../support';
import { give, order, sandbox, until } from './support';

const [ITALY, PERU] = ['ITA', 'PER'].map(indexOfCountry);
const refusalOf = (run, command) => playCommand(rules, run, command).refused?.type;

/** Day 1 of a game whose only crises are these, each opening on its day. */
function facing(crises, seed = 'test', run = sandbox({}, seed)) {
  const planned = crises.map(([id, country = ITALY, day = 1]) => ({ id, country, day }));
  return until({ ...run, state: withOnlyCrises(run.state, planned) }, 1);
}
const meeting = (crisis, team = 0, to = 'ITA') => ({ type: 'send', team, to, crisis });

describe('a crisis', () => {
  test('is one of at least 40, each with words, of which at least eight have a sequel', () => {
    expect(CRISIS_IDS.length).toBeGreaterThanOrEqual(40);
    expect(Object.keys(CRISIS_WORDS)).toEqual(CRISIS_IDS);
    expect(Object.keys(SEQUELS).length).toBeGreaterThanOrEqual(8);
    const sequels = new Set(Object.values(SEQUELS).flatMap(Object.values));
    expect(sequels).toEqual(new Set(CRISIS_IDS.filter((id) => !CRISES[id].where)));
  });

  test('left alone, happens on its last day and no sooner', () => {
    const run = facing([['harvest']]);
    const [{ due }] = run.state.crises;
    expect(until(run, due - 1).state.agency.ledger.decisions).toBe(0);
    expect(until(run, due).state.agency.ledger.decisions).toBe(CRISES.harvest.lapse.trust);
    expect(refusalOf(until(run, due), { type: 'settle', crisis: 'harvest' })).toBe('noCrisis');
  });

  test('is met when its team arrives, which is then busy, and quicker the next time', () => {
    const sent = give(facing([['harvest'], ['lorries', ITALY, 40]]), meeting('harvest'));
    const [{ arrives, busyUntil }] = sent.state.agency.teams;
    expect(until(sent, arrives - 1).state.crises[0].way).toBeNull();
    expect(until(sent, arrives).state.crises[0].way).toBe('team');
    expect(refusalOf(sent, meeting('harvest', 1))).toBe('noCrisis');
    const leave = { type: 'send', team: 0, to: 'PER' };
    expect(refusalOf(until(sent, busyUntil - 1), leave)).toBe('busy');
    expect(refusalOf(until(sent, busyUntil), leave)).toBeUndefined();

    const again = give(until(sent, 40), meeting('lorries')).state;
    expect(again.crises[1].way).toBe('team');
    expect(again.agency.teams[0].busyUntil - 40).toBeLessThan(busyUntil - arrives);
  });

  test('can be next for a team that is still busy, if it will be in time', () => {
    const busy = until(give(facing([['harvest'], ['lorries', ITALY, 22]]), meeting('harvest')), 22);
    const [{ busyUntil }] = busy.state.agency.teams;
    const queued = give(busy, meeting('lorries'));
    expect([busyUntil - 1, busyUntil].map((day) => until(queued, day).state.crises[1].way)).toEqual(
      [null, 'team'],
    );
  });

  test('takes no team that would be late, and no answer that cannot be paid for', () => {
    const run = facing([['final', PERU]]);
    expect(refusalOf(until(run, run.state.crises[0].due - 1), meeting('final', 0, 'PER'))).toBe(
      'tooFar',
    );
    run.state.agency.influence = 0;
    expect(refusalOf(run, { type: 'settle', crisis: 'final' })).toBe('noInfluence');
  });

  test('comes back by the answer that it got', () => {
    const ids = (run) => until(run, 60).state.crises.map(({ id }) => id);
    const run = facing([['ferry']]);
    expect(ids(give(run, { type: 'settle', crisis: 'ferry' }))).toEqual(['ferry', 'diary']);
    expect(ids(give(run, meeting('ferry')))).toEqual(['ferry']);
  });

  test('changes spread near its country, and nowhere else', () => {
    const { surges } = sceneOf(
      knownOf(give(facing([['harvest']]), { type: 'settle', crisis: 'harvest' }).state),
    );
    expect([ITALY, indexOfCountry('ESP'), PERU].map((at) => surges[at])).toEqual([1.25, 1.25, 1]);
  });

  test.each(CRISIS_IDS)('%s changes funds, trust and influence by what its card says', (id) => {
    const run = facing([[id]], id);
    const { agency, news } = give(run, { type: 'settle', crisis: id }).state;
    const tones = ['sure', news.at(-1).wentBadly ? 'bad' : 'good'];
    const card = oddsOf(CRISES[id].other)
      .filter(({ tone }) => tones.includes(tone))
      .map(({ text }) => text.replaceAll('−', '-'))
      .join();
    for (const figure of ['funds', 'trust', 'influence']) {
      const said = [...card.matchAll(new RegExp(`([+-]\\d+) ${figure}(?! a week)`, 'g'))];
      expect(agency[figure] - run.state.agency[figure]).toBeCloseTo(sum(said.map(([, by]) => +by)));
    }
  });
});

test('no roll depends on how many commands came before it', () => {
  const nothing = order('NZL', {});
  const property = fc.property(fc.nat(999), fc.integer({ min: 1, max: 4 }), (seed, count) => {
    const run = facing([['panic']], String(seed));
    const rolls = [{ type: 'rush' }, { type: 'settle', crisis: 'panic' }];
    const [plain, padded] = [[], range(count).map(() => nothing)].map((before) =>
      fingerprintOf(rules, until(give(run, ...before, ...rolls), 3).state),
    );
    expect(padded).toBe(plain);
  });
  fc.assert(property, { numRuns: 25 });
});

describe('a government', () => {
  function under(temper, run = facing([])) {
    const governments = [{ country: ITALY, temper, yieldsUntil: null }];
    return { ...run, state: { ...run.state, agency: { ...run.state.agency, governments } } };
  }
  const lean = { type: 'lean', on: 'ITA' };

  test('that will not close gives way to influence, for a time', () => {
    const run = give(under('defiant'), order('ITA', { distancing: 3 }));
    const level = ({ state }) => levelsOf(state.agency, state.reports).distancing[ITALY];
    expect(growthOf(knownOf(run.state)).causeIn(ITALY)).toBe('refuses');
    const leant = give(run, lean);
    expect([run, leant, until(leant, 60), until(leant, 61)].map(level)).toEqual([1, 3, 3, 1]);
    expect(refusalOf(leant, lean)).toBe('willing');
    leant.state.agency.governments[0].yieldsUntil = null;
    expect(refusalOf(leant, lean)).toBe('noInfluence');
  });

  test('keeps back money or doses until it is leant on', () => {
    for (const [temper, figure] of [
      ['miserly', incomeOf],
      ['hoarding', dosesOf],
    ]) {
      const [kept, given] = [under(temper), give(under(temper), lean)].map(({ state }) =>
        figure(state.agency),
      );
      expect(kept / given).toBeLessThan(0.8);
    }
  });

  test('hides its cases unseen, until a team gets there', () => {
    const honest = facing([]);
    const hiding = structuredClone(honest);
    hiding.state.truth.plot.tempers = [{ country: ITALY, temper: 'secretive' }];
    const [told, hidden] = [honest, hiding].map((run) => knownOf(until(run, 12).state));
    expect(hidden.reports.rate[ITALY]).toBeLessThan(told.reports.rate[ITALY] / 4);
    expect(JSON.stringify(hidden)).not.toContain('secretive');
    const visited = until(give(hiding, { type: 'send', team: 0, to: 'ITA' }), 5).state;
    expect(visited.agency.governments).toMatchObject([{ country: ITALY, temper: 'secretive' }]);
  });

  test('has its temper from the seed', () => {
    const dealt = range(12).map((seed) => begin(`temper${seed}`).state.truth.plot.tempers);
    for (const tempers of dealt)
      expect(new Set(tempers.map(({ country }) => country)).size).toBe(4);
    expect(new Set(dealt.map(([{ country }]) => country)).size).toBeGreaterThan(3);
  });
});

describe('a whole game', () => {
  const run = play('acts', { sandbox: true }, BOTS.answers, 260);

  test('has three acts and an upset, each with three capabilities that were not offered before', () => {
    const { milestones } = run.state;
    expect(milestones.map(({ milestone }) => milestone).join()).toMatch(
      /^hold,(variant|winter),race$/,
    );
    expect(new Set(milestones.flatMap(({ offer }) => offer)).size).toBe(9);
    const [first, second] = milestones[0].offer.map((capability) => ({
      type: 'choose',
      capability,
    }));
    expect(refusalOf(give(run, first), second)).toBe('notOffered');
  });

  test.each(DIFFICULTY_IDS)('can be saved all the way through on %s', (difficulty) => {
    const check = ({ state, ticks }) =>
      ticks % 10 === 0 && parse(rules.schemas.state, state, `day ${ticks}`);
    expect(() =>
      playBot(rules, begin('saved', { difficulty }), BOTS.late, 400, check),
    ).not.toThrow();
  });

  test('says that it grows exactly where R will be 1 or more', () => {
    const known = knownOf(play('lead', {}, BOTS.planner, 110).state);
    const scene = sceneOf(outlookOf(known).settled);
    const { growing } = growthOf(known);
    const reporting = [...known.reports.alert.keys()].filter((at) => known.reports.alert[at] > 0);
    expect(reporting.length).toBeGreaterThan(0);
    for (const at of reporting) expect(growing.includes(at)).toBe(rIn(scene, at) >= 1);
  });

  test('is listed by the runner, whose planner can do without teams', () => {
    const line = { setup: { edition: 2 }, bot: 'planner', ticks: 50, log: true };
    const [usual, alone] = [[], ['send']].map((avoid) => sim(containment, { ...line, avoid }));
    expect(usual.crises[0]).toMatchObject({
      day: expect.any(Number),
      country: expect.stringMatching(/^[A-Z]{3}$/),
    });
    const sends = ({ commands }) => commands.some(({ type }) => type === 'send');
    expect([usual, alone].map(sends)).toEqual([true, false]);
    expect(() => sim(containment, { ...line, avoid: ['sned'] })).toThrow('avoid');
  });
});

describe('each capability changes the game @long', () => {
  expect(CAPABILITY_IDS.length).toBeGreaterThanOrEqual(15);
  const from = give(
    play('able', { disease: 'covid-19', sandbox: true }, BOTS.planner, 70),
    order('IND', { travel: 1 }),
  );
  function playedWith(offer) {
    const milestones = [{ milestone: 'hold', day: 60, offer }];
    const agency = { ...from.state.agency, capabilities: [] };
    const offered = { ...from, state: { ...from.state, agency, milestones } };
    const chosen = give(offered, ...offer.map((capability) => ({ type: 'choose', capability })));
    const { state } = playBot(
      rules,
      chosen,
      (random) => BOTS.planner(random, { avoid: ['choose'] }),
      230,
    );
    return hashOf({ ...state.agency, capabilities: [], people: state.truth.people });
  }
  const plain = playedWith([]);
  test.each(CAPABILITY_IDS)('%s', (capability) => expect(playedWith([capability])).not.toBe(plain));
});
