import * as v from 'valibot';
import { hashOf } from '../../engine/hash';
import { diagnosis } from '../../engine/diagnosis';
import { wrap, type Format } from '../../formats/files';
import { routeTo } from '../../formats/link';
import { logSchema, seedSchema, unlessTooNew } from '../../formats/runFormat';
import { otherSeat, ROUNDS } from './data/duel';
import { rules } from './rules';
import type { GameRun } from './rules/aftermath';
import { commandSchema, setupSchema } from './rules/setup';

/** The whole duel so far, as the seat that it is sent to will hold it. */
export type SentDuel = Pick<GameRun, 'seed' | 'setup' | 'log'>;

const sentSchema = v.pipe(
  v.object({ seed: seedSchema, setup: setupSchema, log: logSchema(commandSchema) }),
  v.check(({ setup }) => setup.duel === true && setup.against === 'link', diagnosis('notLinkDuel')),
  v.check(
    ({ log }) =>
      log.every(({ tick }, at) => tick <= (log[at + 1]?.tick ?? ROUNDS.most * ROUNDS.days)),
    diagnosis('movesOutOfOrder'),
  ),
);

export const sentFormat = {
  game: rules.id,
  kind: 'duel',
  schema: unlessTooNew(rules, sentSchema),
} as Format<SentDuel>;

const seatOf = ({ setup }: SentDuel) => setup.seat ?? 'agency';

/** The route for the other seat. Undefined for a duel that is too long to be a link. */
export function linkTo(run: SentDuel) {
  const data = {
    seed: run.seed,
    setup: { ...run.setup, seat: otherSeat(seatOf(run)) },
    log: run.log,
  };
  // Parsed, which puts its fields in one order, so that a turn gives the same link after a reload.
  return routeTo(wrap(sentFormat, { name: '', data: v.parse(sentSchema, data) }));
}

/** Without the moves of a round in hand, which the other seat cannot have seen. */
const committedIn = ({ log }: SentDuel) =>
  log.slice(
    0,
    1 + log.findLastIndex(({ command }) => command.type === 'commit' || command.type === 'design'),
  );

export type Standing =
  | { type: 'new' | 'later' | 'own' | 'opened' | 'old' | 'forged' }
  | { type: 'differs'; round: number };

/** How a link stands to the duel of the same seed that is stored here. Only `new` and `later` may be stored. */
export function standingOf(sent: SentDuel, stored?: SentDuel): Standing {
  if (!stored) return { type: 'new' };
  const [mine, seat] = [committedIn(stored), seatOf(stored)];
  const parting = mine.find(
    (played, at) => at < sent.log.length && hashOf(played) !== hashOf(sent.log[at]),
  );
  if (parting) return { type: 'differs', round: 1 + parting.tick / ROUNDS.days };
  if (seatOf(sent) !== seat) return { type: 'own' };
  const added = sent.log.slice(mine.length);
  if (added.some(({ command }) => command.seat === seat)) return { type: 'forged' };
  if (added.length > 0) return { type: 'later' };
  const hasNewer = mine.slice(sent.log.length).some(({ command }) => command.seat !== seat);
  return { type: hasNewer ? 'old' : 'opened' };
}
