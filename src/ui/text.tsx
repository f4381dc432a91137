/**
 * A browser that translates a page swaps its text nodes for others, and React then loses track of
 * any text that is not its element's only child. These give each text an element of its own.
 */
import { Children, type ReactNode } from 'react';
import { intl, valuesFor } from '../language/intl';
import type { Descriptor } from '../language/messages';
import { CONTROLS } from './words';

/** For a control that takes both text and elements as its children. */
export const withTextWrapped = (children: ReactNode) =>
  Children.map(children, (child) =>
    child !== '' && (typeof child === 'string' || typeof child === 'number') ? (
      <span>{child}</span>
    ) : (
      child
    ),
  );

/** A space between two elements. It has no box, so a grid or a row makes no room for it. */
export const Space = () => <i style={{ display: 'contents' }}> </i>;

type Tag = (text: ReactNode) => ReactNode;

const TAGS: Record<string, Tag> = {
  b: (text) => <b>{text}</b>,
  bdi: (text) => <bdi>{text}</bdi>,
  kbd: (text) => <kbd>{text}</kbd>,
};

type RichProps<Values> = {
  message: Descriptor & ((values: Values) => string);
  /** Beside `b`, `bdi` and `kbd`. A tag holds only text. */
  tags?: Record<string, Tag>;
  values?: NoInfer<Values>;
};

/** A message with markup in it. */
export function Rich<Values extends object>({ message, tags, values }: RichProps<Values>) {
  const elements = Object.entries({ ...TAGS, ...tags }).map(([name, tag]) => [
    name,
    (parts: ReactNode[]) => tag(parts.join('')),
  ]);
  const { id, defaultMessage } = message;
  return withTextWrapped(
    intl().formatMessage(
      { id, defaultMessage },
      { ...valuesFor(message, { ...values }), ...Object.fromEntries(elements) },
    ),
  );
}

/** One of a list of things, with what it is. */
export const Entry = (values: { name: string; text: string }) => (
  <Rich message={CONTROLS.entry} values={values} />
);
