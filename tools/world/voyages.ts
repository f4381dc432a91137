import { distanceKm, roundPosition, type Position } from './maths';
import { load } from './sources/load';
import {
  cellsAlong,
  COLUMNS,
  nearestSeaCell,
  positionOf,
  rowOf,
  ROWS,
  step,
  type Sea,
} from './water';

export interface Voyage {
  km: number;
  cells: number[];
}

interface Queue {
  push(cell: number, priority: number): void;
  pop(): number | undefined;
}
const FlatQueue: new () => Queue = load('flatqueue').default;

/** Makes lanes stand off the coast where there is room. */
const INSHORE_COST = 1.6;
const MOVES = [-1, 0, 1]
  .flatMap((east) => [-1, 0, 1].map((south) => ({ east, south })))
  .filter(({ east, south }) => east !== 0 || south !== 0);
const MOVE_KM = Array.from({ length: ROWS }, (_, row) =>
  MOVES.map(({ east, south }) =>
    distanceKm(positionOf(row * COLUMNS), positionOf(step(row * COLUMNS, east, south))),
  ),
);

function berthOf(sea: Sea, port: Position) {
  const cell = nearestSeaCell(sea, port);
  if (cell === undefined) throw new Error(`The port at ${port.join(', ')} is far from the sea.`);
  return cell;
}

/** The shortest way by water from one port to each of the others (Dijkstra). */
export function voyagesFrom(sea: Sea, origin: Position, destinations: Position[]): Voyage[] {
  const start = berthOf(sea, origin);
  const berths = destinations.map((port) => berthOf(sea, port));
  const awaited = new Set(berths);
  const cost = new Float64Array(sea.length).fill(Infinity);
  const km = new Float64Array(sea.length);
  const cameFrom = new Int32Array(sea.length);
  const settled = new Uint8Array(sea.length);
  const queue = new FlatQueue();
  cost[start] = 0;
  for (
    let cell: number | undefined = start;
    cell !== undefined && awaited.size > 0;
    cell = queue.pop()
  ) {
    if (settled[cell]) continue;
    settled[cell] = 1;
    awaited.delete(cell);
    const west = step(cell, -1, 0);
    const east = step(cell, 1, 0);
    const offshore = sea[west] && sea[east] && sea[cell - COLUMNS] && sea[cell + COLUMNS];
    const lengths = MOVE_KM[rowOf(cell)];
    for (let n = 0; n < MOVES.length; n++) {
      const beside = MOVES[n].east === 0 ? cell : MOVES[n].east < 0 ? west : east;
      const down = MOVES[n].south * COLUMNS;
      const next = beside + down;
      const total = cost[cell] + lengths[n] * (offshore ? 1 : INSHORE_COST);
      if (total >= cost[next] || !(sea[next] && sea[beside] && sea[cell + down])) continue;
      cost[next] = total;
      km[next] = km[cell] + lengths[n];
      cameFrom[next] = cell;
      queue.push(next, total);
    }
  }
  return berths.map((berth) => {
    const cells = [berth];
    for (let cell = berth; cell !== start; cell = cameFrom[cell]) cells.push(cameFrom[cell]);
    return { km: km[berth], cells: cells.reverse() };
  });
}

/** Keeps each leg well short of 180°, so that the short way round is never in doubt. */
const LONGEST_LEG_CELLS = 240;

/** A voyage pulled taut into as few straight legs as stay on water, as [lon, lat, lon, lat, …]. */
export function laneOf(sea: Sea, from: Position, { cells }: Voyage, to: Position): number[] {
  const points = cells.map((cell) => roundPosition(positionOf(cell), 1));
  const isClear = (a: Position, b: Position) => cellsAlong(a, b).every((cell) => sea[cell]);
  const turns = [points[0]];
  for (let at = 0; at < points.length - 1;) {
    let next = Math.min(points.length - 1, at + LONGEST_LEG_CELLS);
    while (next > at + 1 && !isClear(points[at], points[next])) next--;
    turns.push(points[next]);
    at = next;
  }
  return [roundPosition(from, 1), ...turns, roundPosition(to, 1)]
    .filter((point, n, all) => String(point) !== String(all[n - 1]))
    .flat();
}
