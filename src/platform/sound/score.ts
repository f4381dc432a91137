import { randomFrom, type Random } from '../../engine/dice';
import { range } from '../../engine/numbers';
import type { Note } from './voices';

/** How a game stands, as the music hears it. Each figure runs from 0 to 1. */
export interface Mood {
  theme: keyof typeof THEMES;
  /** Brings in a pulse, and sirens. */
  alarm: number;
  /** As it falls, everything thins. */
  life: number;
  /** Lifts the tune, and fills it out. */
  hope: number;
  /** Brings coughs. */
  sickness: number;
}

export const BAR_SECONDS = 4;
const STEPS = 8;

/** Each keeps to one mode, in semitones from its root, and wanders among a few of its chords. */
const THEMES = {
  plague: { root: 293.66, mode: [0, 2, 3, 5, 7, 8, 10], chords: [0, 0, 5, 3, 2], lead: 'bell' },
  containment: {
    root: 349.23,
    mode: [0, 2, 4, 6, 7, 9, 11],
    chords: [0, 5, 1, 2, 0],
    lead: 'pluck',
  },
} as const;

function pitchOf({ theme }: Mood, degree: number): number {
  const { root, mode } = THEMES[theme];
  return root * 2 ** (Math.floor(degree / mode.length) + mode[degree % mode.length] / 12);
}

const timeOf = (step: number) => (step * BAR_SECONDS) / STEPS;

function harmony(mood: Mood, chord: number, random: Random): Note[] {
  const degrees = [4, 2, 7, 9].slice(0, 1 + Math.round(mood.life * (1 + mood.alarm + mood.hope)));
  return degrees.map((above) => ({
    voice: 'pad',
    at: 0.4 * random.next(),
    hertz: pitchOf(mood, (chord + above) % 9),
    seconds: 1.6 * BAR_SECONDS,
    level: 0.015 + 0.03 * mood.life,
  }));
}

function tune(mood: Mood, chord: number, random: Random): Note[] {
  const { life, alarm, hope, theme } = mood;
  const density = 0.06 + life * (0.12 + 0.1 * alarm + 0.3 * hope);
  let degree = chord + 4 + Math.round(6 * hope);
  return range(STEPS).flatMap((step) => {
    if (!random.chance(density)) return [];
    degree = Math.max(1, degree + random.pick([-2, -1, 1, 2, hope > 0.5 ? 3 : -3]));
    const level = 0.07 + 0.04 * random.next();
    return {
      voice: THEMES[theme].lead,
      at: timeOf(step),
      hertz: pitchOf(mood, degree),
      seconds: 2.6,
      level,
    };
  });
}

const pulse = (mood: Mood, chord: number): Note[] =>
  range(mood.alarm * mood.life > 0.15 ? STEPS : 0).map((step) => ({
    voice: 'knock',
    at: timeOf(step),
    hertz: pitchOf(mood, chord) / 2,
    seconds: 0.3,
    level: mood.alarm * mood.life * (step % 2 === 0 ? 0.2 : 0.09),
  }));

/** A crowd that fades, coughs, and a far siren. */
function world({ life, alarm, sickness }: Mood, random: Random): Note[] {
  const sometime = () => BAR_SECONDS * random.next();
  const crowd = range(Math.round(5 * life)).map((): Note => {
    const hertz = 400 + 900 * random.next();
    return {
      voice: 'murmur',
      at: sometime(),
      hertz,
      to: hertz * (0.8 + 0.4 * random.next()),
      seconds: 2.5,
      level: 0.06 * life,
    };
  });
  const [coughAt, throat] = [sometime(), 600 + 600 * random.next()];
  const cough = range(random.chance(0.6 * sickness * life) ? 2 + random.below(2) : 0).map(
    (bark): Note => ({
      voice: 'burst',
      at: coughAt + 0.24 * bark,
      hertz: throat,
      to: 0.6 * throat,
      seconds: 0.2,
      level: 0.22,
    }),
  );
  const siren = range(random.chance(0.18 * alarm * life) ? 4 : 0).map((sweep): Note => {
    const [hertz, to] = sweep % 2 === 0 ? [620, 900] : [900, 620];
    return { voice: 'wail', at: 1.1 * sweep, hertz, to, seconds: 1.4, level: 0.012 };
  });
  return [...crowd, ...cough, ...siren];
}

/** The notes of one bar. A chord lasts for two, and the rest is dealt afresh for each. */
export function barOf(mood: Mood, seed: string, bar: number): Note[] {
  const chord = randomFrom(`${seed} chord ${Math.floor(bar / 2)}`).pick(THEMES[mood.theme].chords);
  const random = randomFrom(`${seed} bar ${bar}`);
  return [
    ...harmony(mood, chord, random),
    ...tune(mood, chord, random),
    ...pulse(mood, chord),
    ...world(mood, random),
  ];
}
