import { InputError } from '../../engine/parse';
import type { Run } from '../../engine/run';
import { openItem, type TypedItem } from '../../formats/bundle';
import { unwrap, type Envelope, type Format } from '../../formats/files';
import { readLink } from '../../formats/link';
import {
  challengeFormat,
  replayFormat,
  type Challenge,
  type Recording,
} from '../../formats/linkFormats';
import { freshSeed } from '../../platform/seed';
import type { Game } from '../../shell/game';
import { newRun } from '../../shell/newRuns';
import { findFormat, loadGame } from '../catalog/formats';
import { READ_SHARED } from './words';

type Opening = ReturnType<NonNullable<Format['toPlay']>>;

export type Shared =
  | { kind: 'replay'; game: Game; recording: Recording }
  | { kind: 'duel'; game: Game; envelope: Envelope }
  | { kind: 'challenge'; game: Game; challenge: Challenge; opening: Run }
  | { kind: 'design'; game: Game; design: TypedItem; opening: Run; play: Opening };

/** Checks a link in full, but for a duel's, which its game checks. It stores nothing. */
export async function readShared(link: string): Promise<Shared> {
  const envelope = readLink(link);
  const game = await loadGame(envelope.game);
  const { rules } = game;
  if (envelope.kind === 'challenge') {
    const challenge = unwrap(challengeFormat(rules), envelope).data;
    const { setup, seed, result } = challenge;
    const opening = newRun(rules, setup, seed, { score: result.score, status: result.status });
    return { kind: 'challenge', game, challenge, opening };
  }
  if (envelope.kind === 'duel' && game.DuelLink) return { kind: 'duel', game, envelope };
  if (envelope.kind === 'replay') {
    return { kind: 'replay', game, recording: unwrap(replayFormat(rules), envelope).data };
  }
  const design = await openItem(envelope, findFormat);
  const play = design.format.toPlay?.(design.item);
  if (!play) throw new InputError(READ_SHARED.linkCanHold());
  const opening = newRun(rules, play.setup, play.seed ?? freshSeed());
  return { kind: 'design', game, design, opening, play };
}
