import { InputError } from '../../engine/parse';
import { headlineOf, type Run } from '../../engine/run';
import { bundlesOf, type TypedItem } from '../../formats/bundle';
import { APP, decodeItem, readEnvelope } from '../../formats/files';
import { runFormat } from '../../formats/runFormat';
import { kindName } from '../../language/kinds';
import type { StoredItem } from '../../platform/database';
import { download } from '../../platform/files';
import { giveWay } from '../../platform/slices';
import { readUnder, type StoredItems } from '../../platform/storage';
import { today } from '../../platform/today';
import { isDuelSlot, isSlot } from '../../saves/slots';
import { exportItem, fileNameOf } from '../../shell/itemFiles';
import { toast } from '../../ui/toast';
import { findFormat, loadGame } from '../catalog/formats';
import { LISTINGS, SLOT_NAMES } from './words';

/** A stored item that has not been read yet. */
export interface Listing {
  key: string;
  game: string;
  kind: string;
  name: string;
  stored: StoredItem;
}

export const listed = (storedItems: StoredItems): Listing[] =>
  [...storedItems].map(([key, stored]) => {
    const [game, kind = '', ...name] = key.split('/');
    return { key, game, kind, name: name.join('/'), stored };
  });

export const isRun = ({ kind }: { kind: string }) => kind === 'run' || kind === 'autosave';

export const titleOf = ({ kind, name }: Pick<Listing, 'kind' | 'name'>) =>
  kind === 'autosave' && isSlot(name)
    ? SLOT_NAMES[isDuelSlot(name) ? 'duel' : name]()
    : name || kindName(kind);

export async function openListing(listing: Listing): Promise<TypedItem> {
  const format = await findFormat(listing);
  return { format, item: decodeItem(format, listing.stored.text) };
}

export async function openRun(listing: Listing) {
  const game = await loadGame(listing.game);
  const format = runFormat(game.rules, listing.kind === 'run' ? 'run' : 'autosave');
  const run: Run = decodeItem(format, listing.stored.text).data;
  return { game, run };
}

/** An autosave leaves as a named run, so that importing it cannot replace anyone's own game. */
export async function exportListing(listing: Listing) {
  const opened = listing.kind === 'autosave' && (await openRun(listing).catch(() => undefined));
  if (!opened) return download(fileNameOf(listing, listing.name), listing.stored.text);
  const { game, run } = opened;
  exportItem(runFormat(game.rules), { name: headlineOf(game.rules, run.state), data: run });
}

/** Leaves out only what is not an item at all. It needs no game's code. */
export async function exportEverything() {
  const all = listed(await readUnder('')).filter(({ game }) => game !== 'backup');
  if (all.length === 0) throw new InputError(LISTINGS.thereNothingExport());
  const texts: string[] = [];
  for (const { stored } of all) {
    await giveWay();
    if (isEnvelope(stored.text)) texts.push(stored.text);
  }
  const bundles = bundlesOf(texts);
  bundles.forEach((text, index) => {
    const stem = `${APP} ${today()}`;
    const name = bundles.length > 1 ? LISTINGS.part({ stem, part: index + 1 }) : stem;
    download(`${name}.everything.json`, text);
  });
  const left = all.length - texts.length;
  if (left === 0) return toast(LISTINGS.exportedItems({ items: texts.length }));
  toast(LISTINGS.leftOutUnreadable({ count: left }), 'problem');
}

function isEnvelope(text: string) {
  try {
    return Boolean(readEnvelope(text));
  } catch {
    return false;
  }
}
