import { openItems, type TypedItem } from '../../formats/bundle';
import { readEnvelope } from '../../formats/files';
import { InputError, messageOf, parse } from '../../engine/parse';
import { readFile } from '../../platform/files';
import { goTo } from '../../platform/route';
import { attempt } from '../../shell/attempt';
import { signal } from '../../ui/signal';
import { findFormat, loadGame } from '../catalog/formats';

/** Checked items that are waiting for the player's word. Nothing has been stored yet. */
export const offered = signal<TypedItem[] | undefined>(undefined);

/** A level's name is part of its setup, so a game may be stricter about it than a file is. */
async function checkPlayable({ format, item }: TypedItem) {
  const play = format.toPlay?.(item);
  if (play) parse((await loadGame(format.game)).rules.schemas.setup, play.setup, format.kind);
}

async function itemsIn(file: File) {
  try {
    const typedItems = await openItems(readEnvelope(await readFile(file)), findFormat);
    await Promise.all(typedItems.map(checkPlayable));
    return typedItems;
  } catch (error) {
    throw new InputError(`\u2068${file.name}\u2069 was not imported. ${messageOf(error)}`);
  }
}

export const offerFiles = (files: File[]) =>
  attempt(async () => {
    const typedItems = (await Promise.all(files.map(itemsIn))).flat();
    if (typedItems.length === 0) throw new InputError('There is nothing in that to import.');
    offered.set(typedItems);
    goTo('/saves');
  });
