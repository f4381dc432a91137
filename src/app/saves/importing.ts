import { openParcels, type Parcel } from '../../engine/bundle';
import { readEnvelope } from '../../engine/files';
import { InputError, messageOf } from '../../engine/parse';
import { readFile } from '../../platform/files';
import { goTo } from '../../platform/route';
import { attempt } from '../../shell/attempt';
import { signal } from '../../ui/signal';
import { findFormat } from '../catalog/formats';

/** Checked items that are waiting for the player's word. Nothing has been stored yet. */
export const offered = signal<Parcel[] | undefined>(undefined);

async function parcelsIn(file: File) {
  try {
    return await openParcels(readEnvelope(await readFile(file)), findFormat);
  } catch (error) {
    throw new InputError(`\u2068${file.name}\u2069 was not imported. ${messageOf(error)}`);
  }
}

export const offerFiles = (files: File[]) =>
  attempt(async () => {
    const parcels = (await Promise.all(files.map(parcelsIn))).flat();
    if (parcels.length === 0) throw new InputError('There is nothing in that to import.');
    offered.set(parcels);
    goTo('/saves');
  });
