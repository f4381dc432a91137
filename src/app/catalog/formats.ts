import { InputError } from '../../engine/parse';
import type { FindFormat } from '../../formats/bundle';
import type { Format } from '../../formats/files';
import { runFormat } from '../../formats/runFormat';
import { isSlot } from '../../saves/slots';
import { calendarFormat } from '../../shell/calendar';
import { dailiesFormat } from '../../shell/dailies';
import type { Game } from '../../shell/game';
import { settingsFormat } from '../../shell/settings';
import { CATALOG } from '.';
import { FORMATS } from './words';

const unknown = (field: string, value: string) =>
  new InputError(FORMATS.versionPatientZero({ field, name: value }));

export async function loadGame(id: string): Promise<Game> {
  const entry = CATALOG.find((candidate) => candidate.id === id);
  if (!entry) throw unknown('game', id);
  try {
    return (await entry.load()).default;
  } catch (cause) {
    throw new Error(FORMATS.couldNotLoad({ title: entry.title() }), {
      cause,
    });
  }
}

async function formatsOf(id: string): Promise<Format[]> {
  if (id === settingsFormat.game) return [settingsFormat, dailiesFormat, calendarFormat];
  const { rules, formats = [] } = await loadGame(id);
  return [runFormat(rules), runFormat(rules, 'autosave'), ...formats];
}

/** The format of anything that can be stored. It loads the game that the thing belongs to. */
export const findFormat: FindFormat = async ({ game, kind, name }) => {
  const format = (await formatsOf(game)).find((candidate) => candidate.kind === kind);
  if (!format) throw unknown('kind', `${game} ${kind}`);
  const isMisnamed = kind === 'autosave' ? !isSlot(name) : 'initial' in format && name !== '';
  if (isMisnamed) throw unknown('name', `${kind} ${name}`);
  return format;
};
