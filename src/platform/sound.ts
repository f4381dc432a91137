type Note = [from: number, to: number, seconds: number, delay?: number];

const CUES = {
  tap: { wave: 'sine', notes: [[420, 360, 0.05]] },
  pop: { wave: 'sine', notes: [[520, 980, 0.09]] },
  good: {
    wave: 'triangle',
    notes: [
      [440, 440, 0.12],
      [660, 660, 0.22, 0.08],
    ],
  },
  bad: { wave: 'triangle', notes: [[220, 150, 0.3]] },
  refuse: {
    wave: 'triangle',
    notes: [
      [160, 150, 0.07],
      [140, 130, 0.1, 0.09],
    ],
  },
  zap: { wave: 'sawtooth', notes: [[1400, 120, 0.16]] },
  boom: { wave: 'triangle', notes: [[130, 35, 0.4]] },
  win: {
    wave: 'triangle',
    notes: [
      [392, 392, 0.3],
      [494, 494, 0.3, 0.14],
      [587, 587, 0.7, 0.28],
    ],
  },
  lose: {
    wave: 'triangle',
    notes: [
      [330, 330, 0.3],
      [277, 277, 0.3, 0.2],
      [220, 196, 0.9, 0.4],
    ],
  },
} satisfies Record<string, { wave: OscillatorType; notes: Note[] }>;

export type Cue = keyof typeof CUES;

const CUE_LOUDNESS = 0.25;
const AMBIENT_LOUDNESS = 0.03;
/** Two pairs a fraction of a hertz apart, which swell slowly as they beat. */
const AMBIENT_HERTZ = [82.4, 82.55, 123.5, 123.6];

let output: { context: AudioContext; master: GainNode } | undefined;
let volume = 0;
const waitingForOutput = new Set<() => void>();

/** Browsers allow sound only after a gesture, so nothing is built before one. */
export function enableSoundOnFirstGesture() {
  const enable = () => {
    // iOS stops the sound for a call or a locked screen, and starts it only on a gesture.
    if (output && output.context.state !== 'running') output.context.resume().catch(() => {});
    if (output || typeof AudioContext === 'undefined') return;
    const context = new AudioContext();
    output = { context, master: new GainNode(context, { gain: volume }) };
    output.master.connect(context.destination);
    waitingForOutput.forEach((start) => start());
  };
  for (const gesture of ['pointerup', 'touchend', 'keydown'])
    addEventListener(gesture, enable, true);
  document.addEventListener('visibilitychange', () => {
    void (document.hidden ? output?.context.suspend() : output?.context.resume());
  });
}

/** From 0 (silent) to 1. */
export function setVolume(level: number) {
  volume = level;
  if (output) output.master.gain.value = level;
}

export function playSound(cue: Cue) {
  if (!output || volume === 0) return;
  const { context, master } = output;
  const notes: Note[] = CUES[cue].notes;
  for (const [from, to, seconds, delay = 0] of notes) {
    const start = context.currentTime + delay;
    const tone = new OscillatorNode(context, { type: CUES[cue].wave });
    const envelope = new GainNode(context);
    tone.frequency.setValueAtTime(from, start).exponentialRampToValueAtTime(to, start + seconds);
    envelope.gain
      .setValueAtTime(CUE_LOUDNESS, start)
      .exponentialRampToValueAtTime(0.001, start + seconds);
    tone.connect(envelope).connect(master);
    tone.start(start);
    tone.stop(start + seconds);
  }
}

/** Starts a quiet drone and returns the way to stop it. */
export function playAmbience(): () => void {
  let tones: OscillatorNode[] = [];
  const start = () => {
    if (!output) return;
    const { context, master } = output;
    const swell = new GainNode(context, { gain: 0 });
    swell.gain.setTargetAtTime(AMBIENT_LOUDNESS, context.currentTime, 2);
    swell.connect(master);
    tones = AMBIENT_HERTZ.map((frequency) => new OscillatorNode(context, { frequency }));
    for (const tone of tones) {
      tone.connect(swell);
      tone.start();
    }
  };
  if (output) start();
  else waitingForOutput.add(start);
  return () => {
    waitingForOutput.delete(start);
    tones.forEach((tone) => tone.stop());
  };
}
