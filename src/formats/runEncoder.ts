import { toJson } from '../engine/json';
import type { Run } from '../engine/run';
import { decodeItem, encodeItem, type Format, type Item } from './files';
import { FILE_LIMITS } from './limits';

/** The keys that lead from a run to one of its lists. */
export type Path = readonly string[];

type Branch = Record<string, unknown>;

const listAt = (run: Run, path: Path) =>
  path.reduce<unknown>((value, key) => (value as Branch)[key], run) as unknown[];

const withAt = <T>(value: T, [key, ...rest]: Path, member: unknown): T => ({
  ...value,
  [key]: rest.length > 0 ? withAt((value as Branch)[key], rest, member) : member,
});

/** The start of a list that has been read back already, and its JSON with a comma after each member. */
interface Settled {
  members: unknown[];
  text: string;
}

const NOTHING: Settled = { members: [], text: '' };

/** The last member is never settled: it may still change, and the next is checked against it. */
function encodeList(list: unknown[], known: Settled) {
  const goesOn =
    list.length > known.members.length && known.members.every((one, at) => one === list[at]);
  const old = goesOn ? known : NOTHING;
  const fresh = list.slice(old.members.length).map((member) => toJson(member));
  const newlySettled = fresh.slice(0, -1).map((text) => `${text},`);
  return {
    ending: `[${fresh.join()}]`,
    whole: `[${old.text}${fresh.join()}]`,
    settled: { members: list.slice(0, -1), text: old.text + newlySettled.join('') },
  };
}

/**
 * Encodes one run again and again as it is played, to the same text as `encodeItem`, and throws if
 * that could not be loaded. Of each growing list, it encodes and reads back only what is new.
 * `mark` is any word that the run does not hold.
 */
export function runEncoder(format: Format<Run>, growing: Path[], mark: string) {
  let settled = growing.map(() => NOTHING);
  const gap = new RegExp(`"${mark}(\\d+)"`);

  return ({ name, data: run }: Item<Run>): string => {
    const lists = growing.map((path, at) => encodeList(listAt(run, path), settled[at]));
    const data = growing.reduce((rest, path, at) => withAt(rest, path, mark + at), run);
    const pieces = encodeItem(format, { name, data }).split(gap);
    const filledWith = (part: 'ending' | 'whole') =>
      pieces.reduce((text, piece, at) => text + (at % 2 ? lists[Number(piece)][part] : piece));

    const text = filledWith('whole');
    // A value takes a character at least, so a shorter text is within a file's limits.
    decodeItem(format, text.length > FILE_LIMITS.values ? text : filledWith('ending'));
    settled = lists.map((list) => list.settled);
    return text;
  };
}
