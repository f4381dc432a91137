import { toJson } from '../engine/json';
import type { Run } from '../engine/run';
import { decodeItem, encodeItem, type Format, type Item } from './files';
import { FILE_LIMITS } from './limits';
import { textOf, type Part, type Piece } from './pieces';

/** The keys that lead from a run to one of its lists. */
export type Path = readonly string[];

type Branch = Record<string, unknown>;

const listAt = (run: Run, path: Path) =>
  path.reduce<unknown>((value, key) => (value as Branch)[key], run) as unknown[];

const withAt = <T>(value: T, [key, ...rest]: Path, member: unknown): T => ({
  ...value,
  [key]: rest.length > 0 ? withAt((value as Branch)[key], rest, member) : member,
});

/** In characters. Smaller parts would be many, and larger ones leave more to store at each save. */
const LEAST_PART = 30_000;

/** The start of a list that has been read back already. */
interface Settled {
  members: unknown[];
  /** Its JSON, with a comma after each member, is these and then the `rest`. */
  parts: Part[];
  rest: string;
}

const NOTHING: Settled = { members: [], parts: [], rest: '' };

/** The last member is never settled: it may still change, and the next is checked against it. */
function encodeList(list: unknown[], known: Settled, newId: () => string) {
  const goesOn =
    list.length > known.members.length && known.members.every((one, at) => one === list[at]);
  const old = goesOn ? known : NOTHING;
  const fresh = list.slice(old.members.length).map((member) => toJson(member));
  const newlySettled = fresh.slice(0, -1).map((text) => `${text},`);
  const text = old.rest + newlySettled.join('');
  const { parts, rest } =
    text.length < LEAST_PART
      ? { parts: old.parts, rest: text }
      : { parts: [...old.parts, { id: newId(), text }], rest: '' };
  return {
    ending: [`[${fresh.join()}]`],
    whole: ['[', ...parts, `${rest}${fresh.at(-1) ?? ''}]`],
    settled: { members: list.slice(0, -1), parts, rest },
  };
}

/**
 * Encodes one run again and again as it is played, to pieces of the same text as `encodeItem`'s, and
 * throws if that could not be loaded. Of each growing list, it encodes and reads back only what is
 * new. `mark` is a word that no run holds and no other encoder has.
 */
export function runEncoder(format: Format<Run>, growing: Path[], mark: string) {
  let settled = growing.map(() => NOTHING);
  let partsMade = 0;
  const newId = () => `${mark}/${partsMade++}`;
  const gap = new RegExp(`"${mark}(\\d+)"`);

  return ({ name, data: run }: Item<Run>): Piece[] => {
    const lists = growing.map((path, at) => encodeList(listAt(run, path), settled[at], newId));
    const data = growing.reduce((rest, path, at) => withAt(rest, path, mark + at), run);
    const frame = encodeItem(format, { name, data }).split(gap);
    const filledWith = (what: 'ending' | 'whole') =>
      frame.flatMap<Piece>((text, at) => (at % 2 ? lists[Number(text)][what] : text));

    const pieces = filledWith('whole');
    // A value takes a character at least, so a shorter text is within a file's limits.
    const isLong = textOf(pieces).length > FILE_LIMITS.values;
    decodeItem(format, textOf(isLong ? pieces : filledWith('ending')));
    settled = lists.map((list) => list.settled);
    return pieces;
  };
}
