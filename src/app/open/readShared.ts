import { openParcel, type Parcel } from '../../engine/bundle';
import { unwrap } from '../../engine/files';
import { readLink } from '../../engine/link';
import { challengeFormat, replayFormat } from '../../engine/linkFormats';
import type { Dare, Recording } from '../../engine/linkFormats';
import { InputError } from '../../engine/parse';
import type { Run } from '../../engine/run';
import { freshSeed } from '../../platform/seed';
import type { Game } from '../../shell/game';
import { newRun } from '../../shell/newRuns';
import { findFormat, loadGame } from '../catalog/formats';

export type Shared =
  | { kind: 'replay'; game: Game; recording: Recording }
  | { kind: 'challenge'; game: Game; dare: Dare; opening: Run }
  | { kind: 'design'; game: Game; parcel: Parcel; opening: Run };

/** A score from older rules is not one to beat, so such a link offers only its setup. */
function challengeOf(game: Game, dare: Dare): Shared {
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
    return challengeOf(game, unwrap(challengeFormat(rules), envelope).data);
  }
  if (envelope.kind === 'replay') {
    const recording = unwrap(replayFormat(rules), envelope).data;
    const isCurrent = recording.version === rules.version;
    return isCurrent ? { kind: 'replay', game, recording } : challengeOf(game, recording);
  }
  const parcel = await openParcel(envelope, findFormat);
  const play = parcel.format.toPlay?.(parcel.item);
  if (!play) throw new InputError('A link can hold a run, a challenge, a level or a scenario.');
  const opening = newRun(rules, play.setup, play.seed ?? freshSeed());
  return { kind: 'design', game, parcel, opening };
}
