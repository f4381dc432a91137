import { range } from '../../engine/numbers';
import { finish, type Work } from '../../engine/timeline';
import { TOWN_SIZES, TOWNS, type Town } from './towns';

/** `#rrggbb`, or null for lights that are out. */
export type LightColour = string | null;

/** For each country, the share of its lights in each colour. The rest are warm white. */
export type Shares = readonly (readonly number[])[];

export const HEALTHY_LIGHT = '#ffe9bf';

/** A part of the map, from its top left corner in map units, as a picture in pixels. */
export interface Patch {
  left: number;
  top: number;
  width: number;
  height: number;
  /** Pixels to a map unit, and to a CSS pixel. */
  scale: number;
  density: number;
}

/** How many of `total` lights a share is. Some is never shown as none, nor most as all. */
export function countOf(share: number, total: number): number {
  if (!(share > 0)) return 0;
  return share >= 1 ? total : Math.max(1, Math.min(total - 1, Math.round(share * total)));
}

/** A bright core in a faint halo, as weights of up to 255. Lights grow slower than the map. */
function spriteOf(size: number, { scale, density }: Patch) {
  const zoom = Math.min(3, Math.max(0.75, (scale / density) ** 0.6));
  const core = (0.46 + 0.13 * size) * zoom * density;
  const reach = Math.ceil(core * 5);
  // Far out, lights crowd together and would merge into one glare.
  const strength = (85 + 34 * size) * Math.min(1, Math.max(0.4, (0.62 * scale) / density));
  const side = 2 * reach + 1;
  const weights = Uint8Array.from(range(side * side), (index) => {
    const away = Math.hypot((index % side) - reach, Math.floor(index / side) - reach);
    const halo = Math.max(0, 1 - away / (reach + 0.5)) ** 2;
    return strength * (0.89 * Math.exp(-((away / core) ** 2)) + 0.11 * halo);
  });
  return { reach, side, weights };
}

/** A deep colour gets more light than a pale one, so that a town looks as bright in either. */
function channelsOf(colour: LightColour) {
  if (!colour) return [0, 0, 0];
  const [red, green, blue] = [1, 3, 5].map((at) => parseInt(colour.slice(at, at + 2), 16));
  const gain = 235 / (0.3 * red + 0.59 * green + 0.11 * blue);
  return [red, green, blue].map((channel) => Math.round(channel * gain));
}

/** The sum at which a pixel is half opaque. Crowded lights saturate gently, and keep their hue. */
const HALF_BRIGHT = 255 * 105;

/**
 * The lights of a patch, as pixels. Light adds up in whole numbers, so a town changes colour by
 * adding the difference, and nothing around it is drawn again.
 */
export function lightField(patch: Patch) {
  const { left, top, width, height, scale } = patch;
  const sprites = range(TOWN_SIZES).map((size) => spriteOf(size, patch));
  const sums = new Int32Array(width * height * 3);
  const pixels = new Uint8ClampedArray(width * height * 4);
  const shown = TOWNS.map((towns) => towns.map((): LightColour => null));
  const drawnFrom = TOWNS.map(() => '');
  /** The pixels whose sums have changed. Towns overlap, so each is coloured once, afterwards. */
  const stale = new Int32Array(width * height);
  let staleCount = 0;
  const isStale = new Uint8Array(width * height);
  const nothing = () => ({ x0: width, y0: height, x1: 0, y1: 0 });
  let changed = nothing();

  function add({ at, size }: Town, [red, green, blue]: number[]) {
    const { reach, side, weights } = sprites[size];
    const cornerX = Math.round((at[0] - left) * scale) - reach;
    const cornerY = Math.round((at[1] - top) * scale) - reach;
    const [x0, x1] = [Math.max(0, cornerX), Math.min(width, cornerX + side)];
    const [y0, y1] = [Math.max(0, cornerY), Math.min(height, cornerY + side)];
    if (x0 >= x1 || y0 >= y1) return;
    for (let y = y0; y < y1; y++) {
      for (let x = x0; x < x1; x++) {
        const weight = weights[(y - cornerY) * side + x - cornerX];
        if (weight === 0) continue;
        const pixel = y * width + x;
        sums[3 * pixel] += red * weight;
        sums[3 * pixel + 1] += green * weight;
        sums[3 * pixel + 2] += blue * weight;
        if (!isStale[pixel]) stale[staleCount++] = pixel;
        isStale[pixel] = 1;
      }
    }
    changed.x0 = Math.min(changed.x0, x0);
    changed.y0 = Math.min(changed.y0, y0);
    changed.x1 = Math.max(changed.x1, x1);
    changed.y1 = Math.max(changed.y1, y1);
  }

  function colourStale() {
    while (staleCount > 0) {
      const pixel = stale[--staleCount];
      const r = sums[3 * pixel];
      const g = sums[3 * pixel + 1];
      const b = sums[3 * pixel + 2];
      const most = Math.max(r, g, b, 1);
      pixels[4 * pixel] = (255 * r) / most;
      pixels[4 * pixel + 1] = (255 * g) / most;
      pixels[4 * pixel + 2] = (255 * b) / most;
      pixels[4 * pixel + 3] = (300 * most) / (most + HALF_BRIGHT);
      isStale[pixel] = 0;
    }
  }

  /** Brings `pixels` up to date, a country at a time. */
  function* light(colours: readonly LightColour[], shares: Shares): Work<void> {
    const channels = new Map(
      [null, HEALTHY_LIGHT, ...colours].map((one) => [one, channelsOf(one)]),
    );
    const read = (colour: LightColour) => channels.get(colour) ?? channelsOf(colour);
    const palette = colours.join();
    for (const [country, towns] of TOWNS.entries()) {
      let used = 0;
      const ends = colours.map((_, at) => (used += countOf(shares[country][at], towns.length)));
      const key = `${ends} ${palette}`;
      if (key === drawnFrom[country]) continue;
      drawnFrom[country] = key;
      towns.forEach((town, index) => {
        const band = ends.findIndex((end) => index < end);
        const [old, colour] = [shown[country][index], band < 0 ? HEALTHY_LIGHT : colours[band]];
        if (colour === old) return;
        shown[country][index] = colour;
        const [from, to] = [read(old), read(colour)];
        add(town, [to[0] - from[0], to[1] - from[1], to[2] - from[2]]);
      });
      colourStale();
      yield country / TOWNS.length;
    }
  }

  /** The same at once. Gives the rectangle that has changed since the last time, if any has. */
  function show(colours: readonly LightColour[], shares: Shares) {
    finish(light(colours, shares));
    const { x0, y0, x1, y1 } = changed;
    changed = nothing();
    return x0 < x1 ? ([x0, y0, x1 - x0, y1 - y0] as const) : undefined;
  }

  return { pixels, light, show };
}
