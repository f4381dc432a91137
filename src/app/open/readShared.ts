import { openItem, type TypedItem } from '../../formats/bundle';
import { unwrap } from '../../formats/files';
import { readLink } from '../../formats/link';
import { challengeFormat, replayFormat } from '../../formats/linkFormats';
import type { Challenge, Recording } from '../../formats/linkFormats';
import { InputError } from '../../engine/parse';
import type { Run } from '../../engine/run';
import { freshSeed } from '../../platform/seed';
import type { Game } from '../../shell/game';
import { newRun } from '../../shell/newRuns';
import { findFormat, loadGame } from '../catalog/formats';

export type Shared =
  | { kind: 'replay'; game: Game; recording: Recording }
  | { kind: 'challenge'; game: Game; dare: Challenge; opening: Run }
  | { kind: 'design'; game: Game; parcel: TypedItem; opening: Run };

/** A score from older rules is not one to beat, so such a link offers only its setup. */
function invitationTo(game: Game, dare: Challenge): Shared {
  const { version, setup, seed, result } = dare;
  const challenge = version === game.rules.version ? { score: result.score } : undefined;
  return { kind: 'challenge', game, dare, opening: newRun(game.rules, setup, seed, challenge) };
}

/** Checks a link in full. It stores nothing. */
export async function readShared(link: string): Promise<Shared> {
  const envelope = readLink(link);
  const game = await loadGame(envelope.game);
  const { rules } = game;
  if (envelope.kind === 'challenge') {
    return invitationTo(game, unwrap(challengeFormat(rules), envelope).data);
  }
  if (envelope.kind === 'replay') {
    const recording = unwrap(replayFormat(rules), envelope).data;
    const isCurrent = recording.version === rules.version;
    return isCurrent ? { kind: 'replay', game, recording } : invitationTo(game, recording);
  }
  const parcel = await openItem(envelope, findFormat);
  const play = parcel.format.toPlay?.(parcel.item);
  if (!play) throw new InputError('A link can hold a run, a challenge, a level or a scenario.');
  const opening = newRun(rules, play.setup, play.seed ?? freshSeed());
  return { kind: 'design', game, parcel, opening };
}
