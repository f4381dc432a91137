import type { Cue } from './cues';
import type { Player } from './player';
import type { Mood } from './score';

export type { Cue, Mood };

/** Each from 0 (silent) to 1. */
export interface Volumes {
  effects: number;
  music: number;
}

let player: Player | undefined;
let volumes: Volumes = { effects: 0, music: 0 };
let moodNow: (() => Mood) | undefined;

/** Browsers allow sound only after a gesture, so nothing is built, or fetched, before one. */
export function enableSoundOnFirstGesture() {
  let context: AudioContext | undefined;
  async function enable() {
    // iOS stops the sound for a call or a locked screen, and starts it only on a gesture.
    if (context && context.state !== 'running') context.resume().catch(() => {});
    if (context || typeof AudioContext === 'undefined') return;
    context = new AudioContext();
    player = (await import('./player')).playerOn(context);
    player.setVolumes(volumes);
    player.follow(moodNow);
  }
  // Without its code the game is silent, and otherwise whole.
  const tryToEnable = () => void enable().catch(() => {});
  for (const gesture of ['pointerup', 'touchend', 'keydown'])
    addEventListener(gesture, tryToEnable, true);
  document.addEventListener('visibilitychange', () => {
    void (document.hidden ? context?.suspend() : context?.resume());
  });
}

export function setVolumes(wanted: Volumes) {
  volumes = wanted;
  player?.setVolumes(wanted);
}

export const playSound = (cue: Cue) => void (volumes.effects > 0 && player?.play(cue));

/** Starts music that asks for the mood at each bar, and returns the way to stop it. */
export function playMusic(mood: () => Mood): () => void {
  moodNow = mood;
  player?.follow(mood);
  return () => {
    moodNow = undefined;
    player?.follow(undefined);
  };
}
