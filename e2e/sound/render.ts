import { range, sum } from '../../src/engine/numbers';
import { CUES } from '../../src/platform/sound/cues';
import { mixerOn } from '../../src/platform/sound/mixer';
import { BAR_SECONDS, barOf } from '../../src/platform/sound/score';
import { sound } from '../../src/platform/sound/voices';

const RATE = 22_050;
const BARS = 12;

/** At full volume. */
async function render(seconds, play) {
  const context = new OfflineAudioContext(1, seconds * RATE, RATE);
  play(mixerOn(context));
  return context.startRendering();
}

export const renderMood = (mood) =>
  render(BARS * BAR_SECONDS, ({ music }) => {
    for (const bar of range(BARS))
      for (const note of barOf(mood, 'test', bar)) sound(music, bar * BAR_SECONDS, note);
  });

const energyOf = (samples) => samples.reduce((total, sample) => total + sample * sample, 0);

async function energyAbove(buffer, frequency) {
  const context = new OfflineAudioContext(1, buffer.length, RATE);
  const source = new AudioBufferSourceNode(context, { buffer });
  // A Q of -3 dB has no bump at the corner.
  source
    .connect(new BiquadFilterNode(context, { type: 'highpass', frequency, Q: -3 }))
    .connect(context.destination);
  source.start();
  return energyOf((await context.startRendering()).getChannelData(0));
}

/** How much louder the moment after each beat is than the moment before it. */
function pulseIn(samples) {
  const moment = Math.round(0.05 * RATE);
  const rises = range(samples.length / RATE - 1).map((beat) => {
    const at = (beat + 1) * RATE;
    return (
      energyOf(samples.subarray(at, at + moment)) - energyOf(samples.subarray(at - moment, at))
    );
  });
  return sum(rises.map((rise) => Math.max(0, rise))) / rises.length;
}

async function measure(buffer) {
  const samples = buffer.getChannelData(0);
  const energy = energyOf(samples);
  return {
    peak: samples.reduce((most, sample) => Math.max(most, Math.abs(sample)), 0),
    loudness: Math.sqrt(energy / samples.length),
    above300: (await energyAbove(buffer, 300)) / energy,
    above900: (await energyAbove(buffer, 900)) / energy,
    pulse: pulseIn(samples),
  };
}

export const measureMood = async (mood) => measure(await renderMood(mood));

const measureCue = async (notes, times) =>
  measure(
    await render(8, ({ effects }) =>
      range(times).forEach(() => notes.forEach((note) => sound(effects, 0, note))),
    ),
  );

export const measureCues = () =>
  Promise.all(
    Object.entries(CUES).map(async ([cue, notes]) => ({
      cue,
      one: await measureCue(notes, 1),
      five: await measureCue(notes, 5),
    })),
  );
