import type { Random } from '../../../engine/dice';
import { EMPTY, FLOOR, PARK, WALL } from '../data/cells';
import { TOWN } from '../data/town';
import type { Field } from './field';

type Span = [start: number, length: number];

const between = (random: Random, [least, most]: readonly [number, number]) =>
  least + random.below(most - least + 1);

/** The blocks along one side, with a street round each. */
function blocksAlong(side: number, random: Random): Span[] {
  const spans: Span[] = [];
  for (let start = 1; start + TOWN.smallestBuilding < side;) {
    const length = Math.min(between(random, TOWN.block), side - 1 - start);
    spans.push([start, length]);
    start += length + between(random, TOWN.street);
  }
  return spans;
}

function fill(
  layer: Uint8Array,
  stride: number,
  [left, width]: Span,
  [top, height]: Span,
  value: number,
) {
  for (let y = top; y < top + height; y++)
    layer.fill(value, y * stride + left, y * stride + left + width);
}

const inside = ([start, length]: Span): Span => [start + 1, length - 2];

function raiseBuilding({ cells, ground, width }: Field, across: Span, down: Span, random: Random) {
  fill(ground, width, across, down, FLOOR);
  fill(cells, width, across, down, WALL);
  fill(cells, width, inside(across), inside(down), EMPTY);
  const along = ([start, length]: Span) => start + 1 + random.below(length - 2);
  const end = ([start, length]: Span) => start + length - 1;
  const doorways = [
    [along(across), down[0]],
    [along(across), end(down)],
    [across[0], along(down)],
    [end(across), along(down)],
  ];
  for (const [x, y] of random.shuffle(doorways).slice(0, between(random, TOWN.doors)))
    cells[y * width + x] = EMPTY;
}

function plotsOf([start, length]: Span): Span[] {
  if (length < TOWN.splitWidth) return [[start, length]];
  const first = Math.floor(length / 2);
  return [
    [start, first],
    [start + first + 1, length - first - 1],
  ];
}

/** Lays streets, parks and buildings on an empty field. Every room has a door to the street. */
export function layTown(field: Field, random: Random) {
  for (const down of blocksAlong(field.height, random)) {
    for (const across of blocksAlong(field.width, random)) {
      if (random.chance(TOWN.parkChance)) fill(field.ground, field.width, across, down, PARK);
      else for (const plot of plotsOf(across)) raiseBuilding(field, plot, down, random);
    }
  }
}
