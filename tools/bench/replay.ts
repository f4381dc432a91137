import { playBot } from '../../src/engine/bot';
import { playRequest, requestSchema } from '../../src/engine/headless';
import { range } from '../../src/engine/numbers';
import { parse } from '../../src/engine/parse';
import { startRun, type Run } from '../../src/engine/run';
import { replay } from '../../src/engine/timeline';
import { decodeItem, encodeItem } from '../../src/formats/files';
import { recordingOf, replayFormat } from '../../src/formats/linkFormats';
import { loadGame } from '../sim/games';
import { atMost, type Figure } from './figure';

/** Ten times this is as many commands as a bot may play. */
const FEW = 2000;
const ROUNDS = 3;

interface Loop {
  setup: object;
  commands: object[];
  ticksApart?: number;
  /** Fewer where a round takes seconds. */
  rounds?: number;
}

/** For each game, commands that can be played in turn for ever. */
const LOOPS: Record<string, Loop> = {
  plague: { setup: {}, commands: [{ type: 'cheat' }] },
  response: { setup: {}, commands: [{ type: 'event', event: 'curfew' }, { type: 'undo' }] },
  outbreak: {
    setup: { width: 24, height: 16 },
    commands: [{ type: 'paint', brush: 'wall', size: 1, from: [0, 0] }],
  },
  hivolts: { setup: {}, commands: [{ type: 'restart' }] },
  bubbles: {
    setup: { board: ['1...........'] },
    commands: [{ type: 'fire', angle: 0 }],
    ticksApart: 4,
    rounds: 1,
  },
};

/** Each way of playing `count` commands. It gives back how many it played. */
async function waysToPlay(id: string, count: number): Promise<Record<string, () => number>> {
  const game = await loadGame(id);
  const { rules } = game;
  const { setup, commands, ticksApart = 0 } = LOOPS[id];
  const log = range(count).map((index) => ({
    tick: index * ticksApart,
    command: commands[index % commands.length],
  }));
  const opening = startRun(rules, 'bench', parse(rules.schemas.setup, setup, 'setup'));
  const run: Run = replay(rules, { ...opening, log, ticks: log[count - 1].tick });
  const format = replayFormat(rules);
  const link = encodeItem(format, { name: '', data: recordingOf(rules, run) });
  const timed = log.map(({ tick, command }) => ({ ...command, tick }));
  const line = { game: id, seed: 'bench', setup, commands: timed };
  const bot = () => {
    const turns = log.flatMap(({ command }) => [command, ...Array<undefined>(ticksApart)]);
    let turn = 0;
    return () => turns[turn++];
  };
  return {
    timeline: () => replay(rules, run).log.length,
    link: () => replay(rules, decodeItem(format, link).data).log.length,
    runner: () => count - playRequest(game, parse(requestSchema, line, '')).refused.length,
    bot: () => playBot(rules, opening, bot, run.ticks).log.length,
  };
}

/** CPU time for `10 * FEW` commands, in one long run or in ten short ones. */
function timeOf(play: () => number, runs: number): number {
  const before = process.cpuUsage();
  const played = range(runs).reduce((total) => total + play(), 0);
  const { user, system } = process.cpuUsage(before);
  if (played !== 10 * FEW) throw new Error(`Only ${played} commands were played.`);
  return user + system;
}

async function benchGame(id: string): Promise<Figure[]> {
  const [short, long] = [await waysToPlay(id, FEW), await waysToPlay(id, 10 * FEW)];
  return Object.keys(short).map((way) => {
    const rounds = range(LOOPS[id].rounds ?? ROUNDS).map(() => [
      timeOf(short[way], 10) / 10,
      timeOf(long[way], 1),
    ]);
    const [few, many] = [0, 1].map((size) => Math.min(...rounds.map((round) => round[size])));
    return atMost(`Ten times the commands, ${id} by ${way}`, many / few, 13, 'times');
  });
}

export const benchReplay = async () =>
  (await Promise.all(Object.keys(LOOPS).map(benchGame))).flat();
