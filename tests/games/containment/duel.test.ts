import * as v from 'valibot';
import { describe, expect, test } from 'vitest';
import { playBot } from '../../../src/engine/bot';
import { randomFrom } from '../../../src/engine/dice';
import { range } from '../../../src/engine/numbers';
import { fingerprintOf, playCommand } from '../../../src/engine/run';
import { replay } from '../../../src/engine/timeline';
import { decodeItem, encodeItem, unwrap } from '../../../src/formats/files';
import { readLink } from '../../../src/formats/link';
import { runFormat } from '../../../src/formats/runFormat';
import { inBothSeats } from '../../../src/games/containment/bots/duel';
import { MOVES, ROUNDS, TRAITS } from '../../../src/games/containment/data/duel';
import { linkTo, sentFormat, standingOf } from '../../../src/games/containment/duelLinks';
import containment from '../../../src/games/containment/headless';
import { rules } from '../../../src/games/containment/rules';
import { viewOf } from '../../../src/games/containment/rules/duel/view';
import { openOffer } from '../../../src/games/containment/rules/story/acts';
import { unanswered } from '../../../src/games/containment/rules/story/crises';
import { wordedRules } from '../../../src/games/containment/words';
import { indexOfCountry } from '../../../src/world/countries';
import { begin, play } from '../../../tools/containment/play';
import { fc, sim } from '../../support';
import { give, until } from './support';

const agency = (command) => ({ ...command, seat: 'agency' });
const disease = (command) => ({ ...command, seat: 'disease' });
const COMMITS = [agency, disease].map((seat) => seat({ type: 'commit' }));
const DESIGN = disease({ type: 'design', origin: 'IND', kind: 'fierce' });
const refusalOf = (run, command) => playCommand(rules, run, command).refused?.type;
const trying = (run, commands) =>
  commands.reduce((it, one) => playCommand(rules, it, one).run ?? it, run);
const designed = (seed = 'duel', setup = {}) => give(begin(seed, { duel: true, ...setup }), DESIGN);
const month = (run, ...commands) => until(give(run, ...commands, ...COMMITS), Infinity);

const places = fc.constantFrom('IND', 'CHN', 'BRA', 'NGA', 'USA', 'PAK');
const move = fc.record({
  type: fc.constantFrom(...MOVES),
  country: places,
  trait: fc.constantFrom(...TRAITS),
  bluff: fc.boolean(),
});
const moves = fc.array(move.map(disease), { maxLength: 4 });
const level = fc.nat(3);
const deeds = fc.array(
  fc
    .oneof(
      fc.record({ type: fc.constant('send'), team: fc.nat(1), to: places }),
      fc.record({
        type: fc.constant('rule'),
        above: fc.constant(0),
        levels: fc.record({ distancing: level }),
      }),
      fc.record({ type: fc.constant('fund'), level }),
      fc.constant({ type: 'rush' }),
    )
    .map(agency),
  { maxLength: 5 },
);

describe('a round', () => {
  test('waits for both seats, and then plays one month', () => {
    const run = designed();
    expect(until(give(run, COMMITS[0]), 99).ticks).toBe(0);
    expect(month(run).ticks).toBe(ROUNDS.days);
  });

  test('takes each command only from its own seat, in its turn', () => {
    const fund = { type: 'fund', level: 3 };
    expect(refusalOf(begin('a', { duel: true }), agency(fund))).toBe('undesigned');
    expect(refusalOf(designed(), DESIGN)).toBe('designed');
    expect([fund, disease(fund)].map((it) => refusalOf(designed(), it))).toEqual([
      'wrongSeat',
      'wrongSeat',
    ]);
    expect(refusalOf(give(designed(), COMMITS[0]), agency(fund))).toBe('committed');
    expect(refusalOf(begin('a'), COMMITS[0])).toBe('noDuel');
  });

  test('keeps its crises for the round’s end', () => {
    const { crises, day } = month(designed()).state;
    expect(crises.length).toBeGreaterThan(0);
    for (const { due, way } of crises) expect([due > day, way]).toEqual([true, null]);
  });

  test('decides nothing in the first months, however bad', () => {
    const run = designed();
    run.state.agency.trust = 0;
    run.state.agency.blame = 50;
    const lockdown = agency({ type: 'rule', above: 0, levels: { distancing: 3 } });
    const { state } = playBot(
      rules,
      give(run, lockdown),
      inBothSeats({ agency: 'idle', disease: 'idle' }),
    );
    expect([state.ending, state.day]).toEqual(['distrust', ROUNDS.safe * ROUNDS.days]);
  });
});

describe('a move of the disease', () => {
  const carrier = disease({ type: 'carrier', country: 'NZL' });
  const caught = ({ state }) => state.truth.people.caught[indexOfCountry('NZL')];
  const outcomeOf = ({ state }) => viewOf(state, 'agency').clues[0].outcome;

  test('leaves a clue, and lands a month later unless it is a bluff or meets a team', () => {
    const [real, bluff] = [carrier, { ...carrier, bluff: true }].map((it) => month(designed(), it));
    expect(viewOf(real.state, 'agency').clues).toMatchObject([{ type: 'carrier', outcome: null }]);
    const ends = [
      month(real),
      month(bluff),
      month(real, agency({ type: 'send', team: 0, to: 'NZL' })),
    ];
    expect(ends.map(outcomeOf)).toEqual(['landed', 'nothing', 'stopped']);
    expect(ends.map((run) => caught(run) >= 2000)).toEqual([true, false, false]);
    expect(ends[2].state.truth.rival.dna).toBeGreaterThan(ends[0].state.truth.rival.dna);
  });

  test('needs DNA, cases where it must have them, and a country of its own', () => {
    const mutate = disease({ type: 'mutate', country: 'IND', trait: 'harm' });
    const run = give(designed(), mutate);
    expect(refusalOf(run, carrier)).toBe('noDna');
    expect(refusalOf(run, { ...carrier, country: 'IND', bluff: true })).toBe('oneMoveThere');
    expect(refusalOf(designed(), { ...mutate, country: 'NZL' })).toBe('noCases');
    expect(month(month(run)).state.truth.disease.fatality).toBeGreaterThan(
      1.5 * run.state.truth.disease.fatality,
    );
  });
});

describe('a seat’s view', () => {
  const later = range(3).map((seed) =>
    range(3).reduce((run) => month(run), designed(`view${seed}`)),
  );
  const duels = fc.constantFrom(designed(), ...later);
  const holds = (...parts) => fc.assert(fc.property(...parts), { numRuns: 25 });

  test('is the same whatever the disease has done in this round', () => {
    holds(duels, moves, (run, moves) => {
      expect(viewOf(trying(run, moves).state, 'agency')).toEqual(viewOf(run.state, 'agency'));
    });
  });

  test('is the same a month on, whichever moves were bluffs, in whatever order and with whatever trait', () => {
    const one = fc.uniqueArray(move, { maxLength: 2, selector: ({ country }) => country });
    holds(duels, one, (run, moves) => {
      const rich = structuredClone(run);
      rich.state.truth.rival.dna += 20;
      const other = moves.map((it) => ({ ...it, bluff: !it.bluff, trait: 'drift' })).reverse();
      const [a, b] = [moves, other].map((made) => month(trying(rich, made.map(disease))).state);
      expect(viewOf(a, 'agency')).toEqual(viewOf(b, 'agency'));
    });
  });

  test('is the same whatever the agency has done in this round, and however its vaccine stands', () => {
    holds(duels, deeds, fc.nat(100), (run, deeds, work) => {
      const crises = unanswered(run.state).map(({ id }) => agency({ type: 'settle', crisis: id }));
      const chosen = (openOffer(run.state)?.offer ?? []).map((capability) =>
        agency({ type: 'choose', capability }),
      );
      const { state } = structuredClone(trying(run, [...deeds, ...crises, ...chosen]));
      state.agency.vaccine.work += work;
      expect(viewOf(state, 'disease')).toEqual(viewOf(run.state, 'disease'));
    });
  });

  test('rests on dice that the other seat’s moves do not change', () => {
    holds(duels, moves, deeds, (run, moves, deeds) => {
      const [first, last] = [
        [...moves, ...deeds],
        [...deeds, ...moves],
      ].map((all) => month(trying(run, all)).state);
      expect(fingerprintOf(rules, first)).toBe(fingerprintOf(rules, last));
    });
  });
});

describe('a whole duel', () => {
  const run = play(
    'whole',
    { duel: true, against: 'link' },
    inBothSeats({ agency: 'hard', disease: 'hard' }),
  );

  test('saves and replays like any run, and fits in a link', () => {
    const format = runFormat(wordedRules);
    expect(decodeItem(format, encodeItem(format, { name: '', data: run })).data).toEqual(run);
    expect(fingerprintOf(rules, replay(wordedRules, run).state)).toBe(
      fingerprintOf(rules, run.state),
    );
    expect(linkTo(run).length).toBeLessThan(4000);
  });

  test('holds only commands that a save accepts, as when two teams stand on one clue', () => {
    const isSaved = (seed) => {
      const { log } = play(seed, { duel: true }, inBothSeats({ agency: 'hard', disease: 'hard' }));
      expect(log.filter(({ command }) => !v.is(rules.schemas.command, command))).toEqual([]);
    };
    fc.assert(fc.property(fc.string({ minLength: 1 }), isSaved), {
      numRuns: 4,
      examples: [['measure-25']],
    });
  });

  test('is played by the runner, with a seat on every command', () => {
    const line = { setup: { edition: 2, duel: true }, log: true };
    const result = sim(containment, { ...line, bots: { agency: 'idle', disease: 'hard' } });
    expect(result).toMatchObject({
      winner: 'disease',
      status: 'lost',
      rounds: Math.ceil(result.ticks / ROUNDS.days),
    });
    const again = sim(containment, { ...line, commands: result.commands, ticks: result.ticks });
    expect(again).toMatchObject({ hash: result.hash, refused: [] });
    expect(sim(containment, { ...line, bots: { disease: 'easy' } })).toMatchObject({
      winner: null,
      rounds: 0,
    });
    expect(() => sim(containment, { bots: { agency: 'easy' } })).toThrow('setup.duel');
    expect(() => sim(containment, { setup: { duel: true } })).toThrow('edition 2');
    expect(() => sim(containment, { ...line, bots: { agency: 'planner' } })).toThrow('bots.agency');
  });

  test.each(['easy', 'normal', 'hard'])(
    'never has a move of the %s computer refused @long',
    (level) => {
      for (const seed of range(8)) {
        const bot = inBothSeats({ agency: level, disease: level })(randomFrom(`refused${seed}`));
        let duel = begin(`refused${seed}`, { duel: true });
        while (!duel.state.ending) {
          const command = bot(duel.state);
          if (command) expect([command, refusalOf(duel, command)]).toEqual([command, undefined]);
          duel = command ? give(duel, command) : until(duel, Infinity);
        }
      }
    },
  );
});

describe('a link', () => {
  const received = (run) => unwrap(sentFormat, readLink(`#${linkTo(run)}`)).data;
  const seated = (run, seat) => ({ ...run, setup: { ...run.setup, seat } });
  const first = give(designed('link', { against: 'link', seat: 'disease' }), COMMITS[1]);
  const reply = seated(give(until(give(first, COMMITS[0]), Infinity), COMMITS[0]), 'agency');
  const third = seated(give(until(give(reply, COMMITS[1]), Infinity), COMMITS[1]), 'disease');
  const typeOf = (from, stored) => standingOf(received(from), stored).type;

  test('is taken only if it carries the stored duel further', () => {
    expect(typeOf(first, undefined)).toBe('new');
    expect(typeOf(reply, first)).toBe('later');
    expect(typeOf(first, first)).toBe('own');
    expect(typeOf(first, reply)).toBe('opened');
    expect(typeOf(first, seated(third, 'agency'))).toBe('old');
    expect(typeOf(third, seated(first, 'agency'))).toBe('forged');
  });

  test('is refused with the round in which its past differs', () => {
    const other = give(
      designed('link', { against: 'link' }),
      disease({ type: 'carrier', country: 'NZL' }),
      COMMITS[1],
    );
    expect(standingOf(received(reply), seated(other, 'disease'))).toEqual({
      type: 'differs',
      round: 1,
    });
  });

  test('leaves alone a round that is half played', () => {
    const half = give(seated(first, 'agency'), agency({ type: 'fund', level: 3 }));
    expect(typeOf(first, half)).toBe('opened');
  });
});
