import { randomFrom } from '../../engine/dice';
import { range } from '../../engine/numbers';
import { FORMS, type Form } from './forms';

/** As much of a trait as decides how it looks. */
export interface Feature {
  id: string;
  branch: string;
  line?: string;
  tier: number;
}

export const FAMILY_COLOURS: Partial<Record<string, string>> = {
  lungs: '#8fd4ff',
  gut: '#b9dc6f',
  veins: '#ff8a7e',
  nerves: '#d9a5ff',
  skin: '#ffd08a',
};

/** A path in a dish of radius 100. It is a line if it has a width, and filled if not. */
export interface Part {
  key: string;
  d: string;
  colour: string;
  width?: number;
  dash?: number[];
  opacity?: number;
}

const TURN = 2 * Math.PI;
const at = (angle: number, radius: number) =>
  `${(radius * Math.cos(angle)).toFixed(1)} ${(radius * Math.sin(angle)).toFixed(1)}`;
const dot = (place: string, size: number) =>
  `M${place}m${-size} 0a${size} ${size} 0 1 0 ${2 * size} 0a${size} ${size} 0 1 0 ${-2 * size} 0`;
const around = (count: number, first = 0) =>
  range(count).map((step) => first + (TURN * step) / count);
const outlineOf = ({ wall }: Form, gap = 0) =>
  `M${around(120)
    .map((angle) => at(angle, wall(angle) + gap))
    .join('L')}z`;

function stalks({ wall }: Form, angles: number[], length: number, tip: number) {
  return angles
    .map((angle) => {
      const end = at(angle, wall(angle) + length);
      return `M${at(angle, wall(angle) - 2)}L${end}${tip ? dot(end, tip / 2) : ''}`;
    })
    .join('');
}

function tails({ wall }: Form, angles: number[]) {
  const wave = (angle: number) =>
    range(17).map((step) =>
      at(
        angle + 0.07 * Math.sin(step * 0.7) + step * 0.012,
        wall(angle) + ((94 - wall(angle)) * step) / 16,
      ),
    );
  return angles.map((angle) => `M${wave(angle).join('L')}`).join('');
}

const LINE_COLOURS: Partial<Record<string, string>> = {
  bird: '#ffe9bf',
  rodent: '#d9a98c',
  livestock: '#ffb0c4',
  insect: '#c8e07a',
  blood: '#ff5d55',
  air: '#ffd9c9',
  water: '#7fd0e8',
};
const WALL_COLOURS: Record<string, string> = { cold: '#a9dcff', heat: '#ffb547', drug: '#7be0a8' };

/** A transmission adds limbs or a cloud, a symptom granules and barbs, and an ability a coat. */
function partOf(form: Form, { id, branch, line, tier }: Feature, coats: number): Part {
  const random = randomFrom(`organism ${id}`);
  const first = TURN * random.next();
  const scatter = (count: number, radius: (angle: number) => number, size: number) =>
    range(count)
      .map(() => TURN * random.next())
      .map((angle) => dot(at(angle, radius(angle)), size * (0.6 + random.next())))
      .join('');

  if (branch === 'ability') {
    const colour = WALL_COLOURS[id.split('-')[0]] ?? '#d9a5ff';
    const dash = [2 + Math.round(12 * random.next()), 5];
    return {
      key: id,
      d: outlineOf(form, 3.5 + 2.6 * coats),
      colour,
      width: 1.8,
      dash,
      opacity: 0.8,
    };
  }
  if (branch === 'symptom' || branch === 'power') {
    const granules = scatter(3, (angle) => form.wall(angle) * (0.55 + 0.3 * random.next()), 2.4);
    const barbs = around(tier, first).map((angle) => {
      const base = form.wall(angle) - 1;
      return `M${at(angle - 0.06, base)}L${at(angle, base + 9 + 4 * tier)}L${at(angle + 0.06, base)}z`;
    });
    return {
      key: id,
      d: granules + barbs.join(''),
      colour: (line && FAMILY_COLOURS[line]) ?? form.colours[0],
      opacity: 0.85,
    };
  }
  const colour = (line && LINE_COLOURS[line]) ?? '#d678ff';
  if (line === 'air' || !line)
    return { key: id, d: scatter(26, () => 70 + 23 * random.next(), 1.4), colour, opacity: 0.75 };
  const d =
    line === 'water' || line === 'rodent'
      ? tails(
          form,
          range(3).map((tail) => first + 0.3 * tail),
        )
      : stalks(form, around(7, first), 16 + 6 * tier, line === 'insect' ? 0 : 4);
  return { key: id, d, colour, width: 1.8, opacity: 0.85 };
}

/** A disease's portrait, as plain shapes that an SVG or a canvas can draw. */
export function anatomyOf(pathogen: string, traits: readonly Feature[]) {
  const form = Object.hasOwn(FORMS, pathogen) ? FORMS[pathogen] : FORMS.bacteria;
  const [count, length, tip] = form.fringe;

  const abilities = traits.filter(({ branch }) => branch === 'ability');
  const [light] = form.colours;
  const parts: Part[] = [
    {
      key: 'fringe',
      d: stalks(form, around(count), length, tip),
      colour: light,
      width: 1.2 + tip / 3,
      opacity: 0.85,
    },
    { key: 'wall', d: outlineOf(form), colour: light, width: 1.6 },
    { key: 'lining', d: outlineOf(form, -5), colour: light, width: 0.8, opacity: 0.35 },
    { key: 'nucleus', d: dot('0 0', 21), colour: '#3a1060', opacity: 0.55 },
    { key: 'core', d: form.core, colour: '#fbe6ff', width: 2 },
    ...traits.map((trait) => partOf(form, trait, abilities.indexOf(trait))),
  ];
  return { body: outlineOf(form), colours: form.colours, parts };
}
