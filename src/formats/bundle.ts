import * as v from 'valibot';
import { asEnvelope, TooNewError, unwrap, wrap } from './files';
import type { Envelope, Format, Item } from './files';
import { toJson } from '../engine/json';
import { FILE_LIMITS } from './limits';
import { grouped } from '../engine/numbers';
import { InputError, messageOf } from '../engine/parse';

/** A checked item of any kind. */
export interface TypedItem<Data = unknown> {
  format: Format<Data>;
  item: Item<Data>;
}

/** Rejects with an `InputError` if this version has no such game or kind. */
export type FindFormat = (envelope: Pick<Envelope, 'game' | 'kind' | 'name'>) => Promise<Format>;

const everythingFormat: Format<unknown[]> = {
  game: 'app',
  kind: 'everything',
  schema: v.pipe(
    v.array(v.unknown()),
    v.maxLength(
      FILE_LIMITS.itemsInFile,
      `is past the limit of ${grouped(FILE_LIMITS.itemsInFile)} items`,
    ),
  ),
};

export function encodeEverything(typedItems: TypedItem[]): string {
  const data = typedItems.map(({ format, item }) => wrap(format, item));
  return toJson(wrap(everythingFormat, { name: '', data }));
}

export async function openItem(envelope: Envelope, findFormat: FindFormat): Promise<TypedItem> {
  const format = await findFormat(envelope);
  return { format, item: unwrap(format, envelope) };
}

/** The items of a file, one or many. One bad item refuses the whole file. */
export async function openItems(envelope: Envelope, findFormat: FindFormat): Promise<TypedItem[]> {
  if (envelope.kind !== everythingFormat.kind) return [await openItem(envelope, findFormat)];
  const typedItems: TypedItem[] = [];
  for (const value of unwrap(everythingFormat, envelope).data) {
    try {
      typedItems.push(await openItem(asEnvelope(value), findFormat));
    } catch (error) {
      if (error instanceof TooNewError || !(error instanceof InputError)) throw error;
      throw new InputError(`Item ${typedItems.length + 1}: ${messageOf(error)}`);
    }
  }
  return typedItems;
}
