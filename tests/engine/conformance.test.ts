import { describe, expect, test } from 'vitest';
import { decodeItem, encodeItem, unwrap, wrap } from '../../src/formats/files';
import { hashOf } from '../../src/engine/hash';
import { range } from '../../src/engine/numbers';
import { readLink, routeTo } from '../../src/formats/link';
import { recordingOf, replayFormat } from '../../src/formats/linkFormats';
import { fingerprintOf, isOver, marksOf, playCommand } from '../../src/engine/run';
import { playUntil, reasonFor, startRun } from '../../src/engine/run';
import { runFormat } from '../../src/formats/runFormat';
import { branchOf, createTimeline, finish, replay } from '../../src/engine/timeline';
import { GAME_IDS } from '../../tools/sim/games';
import { playSample, SAMPLES, withKeysReversed } from '../keeping';

describe.each(GAME_IDS)('%s', async (id) => {
  const { rules, opening, run: live } = await playSample(id, 'conformance');
  const timeline = createTimeline(rules, live, 7);
  const at = (share) => finish(timeline.seek(Math.floor(timeline.last * share)));

  /** Plays what the live run played after `from`, without the timeline's help. */
  function playOn(from) {
    let run = from;
    for (const { tick, command } of live.log.slice(from.log.length)) {
      run = playCommand(rules, playUntil(rules, run, tick), command).run;
    }
    return playUntil(rules, run, live.ticks);
  }

  test('the sample is a finished game with moves in it', () => {
    expect(isOver(rules, live)).toBe(true);
    expect(live.log.length).toBeGreaterThan(0);
  });

  test.each([0, 0.3, 0.8, 1])('save and resume at %s equals unbroken play', (share) => {
    const format = runFormat(rules);
    const file = withKeysReversed(encodeItem(format, { name: '', data: at(share) }));
    expect(hashOf(playOn(decodeItem(format, file).data))).toBe(hashOf(live));
  });

  test('replay equals live play, through a link of at most 4,000 characters', () => {
    const format = replayFormat(rules);
    const route = routeTo(wrap(format, { name: '', data: recordingOf(rules, live) }));
    expect(route.length).toBeLessThan(3900);
    const recording = unwrap(format, readLink(`#${route}`)).data;
    expect(hashOf(replay(rules, recording))).toBe(hashOf(live));
    expect(recording.hash).toBe(fingerprintOf(rules, live.state));
  });

  test('a seed deals the same game however its accents are spelt', () => {
    const [composed, decomposed] = ['\u00e9', 'e\u0301'].map((seed) =>
      startRun(rules, seed, live.setup),
    );
    expect(hashOf(decomposed)).toBe(hashOf(composed));
  });

  test('a moment is the same whichever way it is reached', () => {
    const shares = [0.9, 0.1, 0.55, 0.5];
    const fresh = (share) =>
      finish(createTimeline(rules, live, 1).seek(Math.floor(timeline.last * share)));
    expect(shares.map(at).map(hashOf)).toEqual(shares.map(fresh).map(hashOf));
  });

  test('a refused command changes nothing, not even the luck that follows', () => {
    let refusals = 0;
    for (const run of [opening, at(0.5), live]) {
      const before = hashOf(run);
      for (const command of SAMPLES[id].doubtful) {
        if ('refused' in playCommand(rules, run, command)) refusals += 1;
      }
      expect(hashOf(run)).toBe(before);
      expect(hashOf(playOn(run))).toBe(hashOf(live));
    }
    expect(refusals).toBeGreaterThan(0);
  });

  test('every refusal is an id with values, and is worded as a sentence', () => {
    const played = new Map(live.log.map(({ command }) => [hashOf(command), command]));
    const commands = [...SAMPLES[id].doubtful, ...played.values()];
    const refusals = range(21)
      .map((step) => at(step / 20))
      .flatMap((run) => commands.flatMap((one) => playCommand(rules, run, one).refused ?? []));
    expect(refusals.length).toBeGreaterThan(0);
    for (const refusal of refusals) {
      expect(refusal.type).toMatch(/^[a-z][\w-]*$/);
      expect(JSON.stringify(refusal)).not.toMatch(/\w \w+\."/);
      expect(reasonFor(rules, refusal)).toMatch(/^\S.* .*\.$/);
      expect(reasonFor(rules, refusal)).not.toMatch(/undefined|NaN|\[object/);
    }
  });

  test('playing leaves the run that it began from as it was', () => {
    expect(opening.log).toEqual([]);
  });

  test('a branch is marked, and the original is not', () => {
    const branch = playOn(branchOf(live, at(0.5)));
    expect(marksOf(rules, branch)).toContain('rewound');
    expect(marksOf(rules, live)).toEqual([]);
    expect(fingerprintOf(rules, branch.state)).toBe(fingerprintOf(rules, live.state));
  });

  test('a log that runs past the end of its game is refused', () => {
    const longer = rules.tick
      ? { ...live, ticks: live.ticks + 1 }
      : { ...live, log: [...live.log, live.log.at(-1)] };
    expect(() => replay(rules, longer)).toThrow('cannot be replayed');
  });
});
