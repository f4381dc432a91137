import { playBot } from '../../../src/engine/bot';
import { parse } from '../../../src/engine/parse';
import { playCommand, playUntil, startRun } from '../../../src/engine/run';
import { BOTS } from '../../../src/games/plague/bots';
import { rules } from '../../../src/games/plague/rules';
import { headlineText } from '../../../src/games/plague/words/news';
import { refusalText } from '../../../src/games/plague/words/refusals';
import { COUNTRIES, indexOfCountry } from '../../../src/world/countries';

export const begin = (setup = {}, seed = 'test') =>
  startRun(rules, seed, parse(rules.schemas.setup, { origin: 'IND', ...setup }, 'setup'));

export const wait = (run, days) => playUntil(rules, run, run.ticks + days);
export const finish = (run, bot, watch?) => playBot(rules, run, BOTS[bot], undefined, watch);
export const botUntil = (run, bot, day) => playBot(rules, run, BOTS[bot], day);

export function send(run, type, trait?) {
  const result = playCommand(rules, run, typeof type === 'string' ? { type, trait } : type);
  if ('refused' in result) throw new Error(refusalText(result.refused));
  return result.run;
}

export const withWorld = (run, changes) => ({
  ...run,
  state: { ...run.state, world: { ...run.state.world, ...changes } },
});

/** Sets the share infected, and dead, of some countries: `{ IND: [0.5, 0.1] }`. */
export function withShares(run, shares) {
  const { infected, dead } = structuredClone(run.state.world);
  for (const [id, [sick, died = 0]] of Object.entries(shares)) {
    const country = indexOfCountry(id);
    infected[country] = Math.floor(COUNTRIES[country].population * sick);
    dead[country] = Math.floor(COUNTRIES[country].population * died);
  }
  return withWorld(run, { infected, dead });
}

export const withMeasures = (run, bits) =>
  withWorld(run, { measures: run.state.world.measures.map(() => bits) });

export const headlinesOf = (state) => state.news.items.map((item) => headlineText(state, item));

export const withState = (run, changes) => ({ ...run, state: { ...run.state, ...changes } });
export const everyCountry = (...shares) =>
  Object.fromEntries(COUNTRIES.map(({ id }) => [id, shares]));

/** Edition 2 with plenty of DNA, and with no twists unless some are asked for. */
export const beginLiving = (setup = {}, seed = 'test', twists = []) =>
  withState(begin({ edition: 2, dna: 500, ...setup }, seed), { twists });

export const discovered = (run, progress = 10) =>
  withState(run, {
    cure: { suspicion: 100, start: { day: 0, cause: 'routine' }, progress },
    watch: run.state.watch.map(() => 1),
  });
