import * as v from 'valibot';
import { requestSchema, type Headless, type Request } from '../../src/engine/headless';

const strangersIn = (given: object, known: object) =>
  Object.keys(given).filter((field) => !Object.hasOwn(known, field));

function seedWarning(seed: unknown) {
  if (typeof seed === 'number' && Math.abs(seed) > Number.MAX_SAFE_INTEGER)
    return `seed: so large a number loses digits, and was read as ${seed}. Put it in quotes.`;
  if (String(seed).includes('\ufffd'))
    return 'seed: has bytes that are not UTF-8, so different seeds may deal the same game.';
}

/** What a line is accepted with, but can hardly mean. `seed` is as it was written. */
export function warningsFor({ rules, orders }: Headless, request: Request, seed: unknown) {
  const forBot = request.bot === undefined ? {} : orders?.entries;
  const fields = strangersIn(request, { ...requestSchema.entries, ...forBot }).map((field) =>
    orders && Object.hasOwn(orders.entries, field)
      ? `${field}: is ignored without a bot.`
      : `${field}: is not a field of a line, and is ignored.`,
  );
  const inCommands = request.commands.flatMap(({ tick, ...command }, index) =>
    strangersIn(command, { tick, ...(v.parse(rules.schemas.command, command) as object) }).map(
      (field) => `commands.${index}.${field}: is not a field of this command, and is ignored.`,
    ),
  );
  return [seedWarning(seed) ?? [], fields, inCommands].flat();
}
