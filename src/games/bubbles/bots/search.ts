import { sum } from '../../../engine/numbers';
import { SOLVER } from '../data/balance';
import { isColour } from '../data/kinds';
import { setOff } from '../rules/chain';
import { landingCell, openPlaces } from '../rules/flight';
import { CELLS, clusterAt, coloursOn, isBelowLine, type Grid } from '../rules/grid';
import { afterFiring, recolour } from '../rules/magazine';
import type { State } from '../rules/schemas';

type Dish = Pick<State, 'grid' | 'magazine'>;
interface Line extends Dish {
  angles: number[];
  work: number;
}

/** A guess at the shots still needed: a lone bubble takes two, a cluster one. */
const WORK = { lone: 1.7, cluster: 1, eachBubble: 0.04 };

function workLeft(grid: Grid): number {
  const counted = new Set<number>();
  let work = 0;
  for (const cell of CELLS) {
    if (!isColour(grid[cell]) || counted.has(cell)) continue;
    const cluster = clusterAt(grid, cell);
    cluster.forEach((member) => counted.add(member));
    work += (cluster.size === 1 ? WORK.lone : WORK.cluster) + cluster.size * WORK.eachBubble;
  }
  return work;
}

/** Each cell that a whole number of degrees can reach, with the most direct such angle. */
function targets(grid: Grid): Map<number, number> {
  const open = openPlaces(grid);
  const angles = new Map<number, number>();
  for (let turn = 0; turn <= SOLVER.widestAngle; turn++) {
    for (const angle of turn === 0 ? [0] : [turn, -turn]) {
      const cell = landingCell(grid, angle, 0, open);
      if (!isBelowLine(cell) && !angles.has(cell)) angles.set(cell, angle);
    }
  }
  return angles;
}

function continuations(line: Line): Line[] {
  const loaded = afterFiring(line.magazine, line.grid);
  return [...targets(line.grid)].map(([cell, angle]) => {
    const { grid } = setOff(line.grid, cell, line.magazine.waiting[0]);
    const angles = [...line.angles, angle];
    return { grid, magazine: recolour(loaded, grid), angles, work: workLeft(grid) };
  });
}

function beamSearch(dish: Dish, width: number, mostShots: number, onShot: (share: number) => void) {
  let beam: Line[] = [{ ...dish, angles: [], work: 0 }];
  for (let shot = 1; shot <= mostShots && beam.length > 0; shot++) {
    const distinct = new Map(beam.flatMap(continuations).map((line) => [line.grid, line]));
    beam = [...distinct.values()].sort((a, b) => a.work - b.work).slice(0, width);
    if (beam[0]?.work === 0) return beam[0].angles;
    onShot(shot / mostShots);
  }
}

/** The shortest win that ever wider searches find. It is no proof that none is shorter. */
export function findSolution(dish: Dish, onProgress?: (share: number) => void) {
  if (coloursOn(dish.grid).length === 0) return [];
  const { beamWidths, mostShots } = SOLVER;
  let best: number[] | undefined;
  beamWidths.forEach((width, pass) => {
    const done = sum(beamWidths.slice(0, pass));
    const report = (share: number) => onProgress?.((done + share * width) / sum(beamWidths));
    best = beamSearch(dish, width, best ? best.length - 1 : mostShots, report) ?? best;
  });
  return best;
}
