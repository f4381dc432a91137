import type { GetICUArgs } from '@schummar/icu-type-parser';
import { intl, valuesFor } from './intl';

/** A bare `{name}` takes only text, so that no number escapes the language's way of writing it. */
type ValuesOf<English extends string> = GetICUArgs<
  English,
  { ICUArgument: string; ICUNumberArgument: number; ICUDateArgument: number }
>;

export interface Descriptor {
  id: string;
  defaultMessage: string;
}

/** Call it when the words are shown, never as a module loads: the language is not yet known then. */
export type Message<Values = void> = ((values: Values) => string) & Descriptor;
export type PlainMessage = (() => string) & Descriptor;

interface Sources {
  readonly [key: string]: string | Sources | readonly (string | Sources)[];
}

type Catalogue<Source> = Source extends `${string}{${string}`
  ? Message<ValuesOf<Source>>
  : Source extends string
    ? PlainMessage
    : { readonly [Key in keyof Source]: Catalogue<Source[Key]> };

export const say = (descriptor: Descriptor, values: Record<string, string | number>) =>
  intl().formatMessage(descriptor, valuesFor(descriptor, values)) as string;

function messageOf(descriptor: Descriptor) {
  const takesValues = descriptor.defaultMessage.includes('{');
  let last: { language: unknown; text: string } | undefined;
  function message(values?: Record<string, string | number>): string {
    if (values && takesValues) return say(descriptor, values);
    // Names are asked for by the hundred, on every day of a game.
    if (last?.language !== intl())
      last = { language: intl(), text: intl().formatMessage(descriptor) };
    return last.text;
  }
  return Object.assign(message, descriptor);
}

function catalogueOf(id: string, source: Sources[string]): unknown {
  if (typeof source === 'string') return messageOf({ id, defaultMessage: source });
  const members = Object.entries(source).map(([key, member]) => [
    key,
    catalogueOf(`${id}.${key}`, member),
  ]);
  return Array.isArray(source) ? members.map(([, member]) => member) : Object.fromEntries(members);
}

/**
 * Turns each ICU message into a function of its values. A message's id is `name` and its path.
 * The annotation lets a worker, which says nothing, leave the words and their formatter out.
 */
/* @__NO_SIDE_EFFECTS__ */
export function messages<const Source extends Sources | readonly string[]>(
  name: string,
  source: Source,
) {
  return catalogueOf(name, source) as Catalogue<Source>;
}
