import * as v from 'valibot';
import { fromJson, toJson } from './json';
import { InputError, parse, wholeNumber } from './parse';

/** Turns the data of one format version into that of the next. */
export type Migration = (data: unknown) => unknown;

/** One kind of thing that a player keeps: a run, a level, the records, the settings. */
export interface Format<Data = unknown> {
  /** A game's id, or `app`. */
  game: string;
  kind: string;
  schema: v.GenericSchema<unknown, Data>;
  /** The format's version is one more than the number of migrations. */
  migrations?: Migration[];
}

export interface Item<Data = unknown> {
  name: string;
  data: Data;
}

const APP = 'patient-zero';
const versionOf = (format: Format) => 1 + (format.migrations?.length ?? 0);

const envelopeSchema = v.object({
  app: v.literal(APP, 'this is not a Patient Zero file'),
  game: v.string(),
  kind: v.string(),
  version: wholeNumber(1),
  name: v.string(),
  data: v.unknown(),
});

export function encodeItem<Data>(format: Format<Data>, { name, data }: Item<Data>): string {
  const { game, kind } = format;
  return toJson({ app: APP, game, kind, version: versionOf(format), name, data });
}

export function decodeItem<Data>(format: Format<Data>, text: string): Item<Data> {
  const { game, kind, version, name, data } = parse(envelopeSchema, readJson(text), '');
  if (game !== format.game || kind !== format.kind) {
    throw new InputError(`This is a ${game} ${kind}, not a ${format.game} ${format.kind}.`);
  }
  if (version > versionOf(format)) {
    throw new InputError('This comes from a newer version of Patient Zero. Update to open it.');
  }
  const migrations = format.migrations?.slice(version - 1) ?? [];
  const current = migrations.reduce((older, migrate) => migrate(older), data);
  return { name, data: parse(format.schema, current, kind) };
}

function readJson(text: string): unknown {
  try {
    return fromJson(text);
  } catch {
    throw new InputError('This is not a Patient Zero file, or it was cut short.');
  }
}
