import { randomFrom } from '../../engine/dice';

/** One sound. `at` is seconds after the start of its bar or cue, and `to` is a pitch that it glides to. */
export interface Note {
  voice: keyof typeof VOICES;
  at: number;
  hertz: number;
  to?: number;
  seconds: number;
  level: number;
}

interface Voice {
  /** The share of its length that it takes to swell. */
  attack: number;
  /** Overtones, as a multiple of the pitch and a loudness. With none it is noise, filtered round the pitch. */
  partials?: [multiple: number, level: number][];
  /** How narrow that filter is. */
  q?: number;
}

/** Each has overtones or breath above 300 Hz, which is where a phone's speaker begins. */
// prettier-ignore
const VOICES = {
  bell: { attack: 0.004, partials: [[1, 0.7], [2, 0.2], [3.01, 0.08], [4.2, 0.03]] },
  pluck: { attack: 0.02, partials: [[1, 0.5], [2, 0.3], [3, 0.15], [5, 0.05]] },
  pad: { attack: 0.4, partials: [[1, 0.45], [1.004, 0.4], [2.003, 0.12]] },
  knock: { attack: 0.02, partials: [[1, 0.3], [2.4, 0.4], [3.9, 0.3]] },
  buzz: { attack: 0.03, partials: [[1, 0.3], [2, 0.25], [3, 0.2], [4, 0.15], [6, 0.1]] },
  wail: { attack: 0.45, partials: [[1, 1]] },
  burst: { attack: 0.04, q: 1.2 },
  murmur: { attack: 0.45, q: 4 },
} satisfies Record<string, Voice>;

const NOISE_SECONDS = 2;
const SILENT = 0.0005;
const noises = new WeakMap<BaseAudioContext, AudioBuffer>();

function noiseFor(context: BaseAudioContext): AudioBuffer {
  let noise = noises.get(context);
  if (!noise) {
    const random = randomFrom('noise');
    noise = context.createBuffer(1, NOISE_SECONDS * context.sampleRate, context.sampleRate);
    noise.copyToChannel(
      Float32Array.from({ length: noise.length }, () => 2 * random.next() - 1),
      0,
    );
    noises.set(context, noise);
  }
  return noise;
}

/** Schedules a note, on any context, so that a test can render it offline. */
export function sound(
  into: AudioNode,
  from: number,
  { voice, at, hertz, to = hertz, seconds, level }: Note,
) {
  const { context } = into;
  const { attack, partials, q }: Voice = VOICES[voice];
  const [start, end] = [from + at, from + at + seconds];
  const envelope = new GainNode(context, { gain: 0 });
  envelope.gain.setValueAtTime(0, start).linearRampToValueAtTime(level, start + attack * seconds);
  // What swells fades evenly, and what is struck dies away.
  if (attack > 0.1) envelope.gain.linearRampToValueAtTime(0, end);
  else envelope.gain.exponentialRampToValueAtTime(SILENT, end);
  envelope.connect(into);

  function glide(pitch: AudioParam, multiple = 1) {
    pitch.setValueAtTime(hertz * multiple, start).exponentialRampToValueAtTime(to * multiple, end);
  }
  function run(source: AudioScheduledSourceNode, through: AudioNode) {
    source.connect(through).connect(envelope);
    source.start(start);
    source.stop(end);
  }
  if (!partials) {
    const filter = new BiquadFilterNode(context, { type: 'bandpass', Q: q });
    glide(filter.frequency);
    return run(
      new AudioBufferSourceNode(context, { buffer: noiseFor(context), loop: true }),
      filter,
    );
  }
  for (const [multiple, gain] of partials) {
    const tone = new OscillatorNode(context);
    glide(tone.frequency, multiple);
    run(tone, new GainNode(context, { gain }));
  }
}
