import { freshSeed } from '../seed';
import { CUES, type Cue } from './cues';
import { mixerOn } from './mixer';
import { BAR_SECONDS, barOf, type Mood } from './score';
import { sound } from './voices';

/** A bar is scheduled this long before it is due. */
const AHEAD_SECONDS = 1;
const LOOK_MS = 500;
const FADE_SECONDS = 0.4;

export function playerOn(context: AudioContext) {
  const { effects, music } = mixerOn(context);
  let stop = () => {};

  function follow(moodNow?: () => Mood) {
    stop();
    if (!moodNow) return;
    const piece = new GainNode(context);
    piece.connect(music);
    const seed = freshSeed();
    let [bar, due] = [0, 0];
    const timer = setInterval(() => {
      if (music.gain.value === 0 || due > context.currentTime + AHEAD_SECONDS) return;
      due = Math.max(due, context.currentTime);
      for (const note of barOf(moodNow(), seed, bar++)) sound(piece, due, note);
      due += BAR_SECONDS;
    }, LOOK_MS);
    stop = () => {
      clearInterval(timer);
      piece.gain.setTargetAtTime(0, context.currentTime, FADE_SECONDS);
    };
  }

  return {
    follow,
    play: (cue: Cue) => CUES[cue].forEach((note) => sound(effects, context.currentTime, note)),
    setVolumes(volumes: Record<'effects' | 'music', number>) {
      effects.gain.value = volumes.effects;
      music.gain.value = volumes.music;
    },
  };
}
export type Player = ReturnType<typeof playerOn>;
