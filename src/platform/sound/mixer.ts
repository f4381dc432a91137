const ECHO = { seconds: 0.375, kept: 0.35 };
/** The limiter's curve spans this many times full scale. */
const HEADROOM = 4;

/** Nearly straight for quiet sounds, and never up to full scale, however many sounds come at once. */
const CURVE = Float32Array.from(
  { length: 1025 },
  (_, at) => 0.95 * Math.tanh(HEADROOM * (at / 512 - 1)),
);

/** The two volumes, ahead of one limiter. */
export function mixerOn(context: BaseAudioContext) {
  const [effects, music] = [new GainNode(context), new GainNode(context)];
  const sum = new GainNode(context, { gain: 1 / HEADROOM });
  sum.connect(new WaveShaperNode(context, { curve: CURVE })).connect(context.destination);
  effects.connect(sum);
  music.connect(sum);

  const echo = new DelayNode(context, { delayTime: ECHO.seconds });
  const kept = new GainNode(context, { gain: ECHO.kept });
  music.connect(echo).connect(kept).connect(echo);
  kept.connect(sum);
  return { effects, music };
}
