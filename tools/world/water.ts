import { geoEquirectangular, geoPath } from 'd3-geo';
import { feature } from 'topojson-client';
import { best, distanceKm, RADIANS, type Position } from './maths';
import type { Atlas } from './shapes';
import { STRAITS } from './straits';

/** A grid of the globe, row by row from the north-west: 1 where a ship can get to, else 0. */
export type Sea = Uint8Array;

const CELLS_PER_DEGREE = 4;
export const COLUMNS = 360 * CELLS_PER_DEGREE;
export const ROWS = 180 * CELLS_PER_DEGREE;
const ICE_LATITUDE = 67;
const MID_ATLANTIC: Position = [-30, 20];
const SEARCH_CELLS = 4;

const cellAt = (column: number, row: number) => row * COLUMNS + ((column + COLUMNS) % COLUMNS);
export const rowOf = (cell: number) => Math.floor(cell / COLUMNS);
export const step = (cell: number, east: number, south: number) =>
  cellAt((cell % COLUMNS) + east, rowOf(cell) + south);

export function cellOf([lon, lat]: Position) {
  return cellAt(
    Math.floor((lon + 180) * CELLS_PER_DEGREE),
    Math.floor((90 - lat) * CELLS_PER_DEGREE),
  );
}

export function positionOf(cell: number): Position {
  const lon = ((cell % COLUMNS) + 0.5) / CELLS_PER_DEGREE - 180;
  return [lon, 90 - (rowOf(cell) + 0.5) / CELLS_PER_DEGREE];
}

/** The cells under a straight lon/lat line, taken the short way round the globe. */
export function cellsAlong([lon, lat]: Position, [toLon, toLat]: Position): number[] {
  const east = ((toLon - lon + 540) % 360) - 180;
  const north = toLat - lat;
  const samples = 1 + Math.ceil(Math.hypot(east, north) * CELLS_PER_DEGREE * 4);
  return Array.from({ length: samples + 1 }, (_, n) =>
    cellOf([lon + (east * n) / samples, lat + (north * n) / samples]),
  );
}

/** For each row, the columns at which a coast or border crosses it, from the west. */
function crossingsByRow(atlas: Atlas): number[][] {
  const rows = Array.from({ length: ROWS }, (): number[] => []);
  let [startX, startY, x, y] = [0, 0, 0, 0];
  const lineTo = (toX: number, toY: number) => {
    for (let row = Math.round(Math.min(y, toY)); row < Math.round(Math.max(y, toY)); row++) {
      rows[row].push(x + ((toX - x) * (row + 0.5 - y)) / (toY - y));
    }
    [x, y] = [toX, toY];
  };
  const toGrid = geoEquirectangular()
    .scale(CELLS_PER_DEGREE / RADIANS)
    .translate([COLUMNS / 2, ROWS / 2]);
  geoPath(toGrid, {
    moveTo: (toX, toY) => void ([startX, startY, x, y] = [toX, toY, toX, toY]),
    lineTo,
    closePath: () => lineTo(startX, startY),
    beginPath() {},
    arc() {},
  })(feature(atlas, atlas.objects.countries));
  return rows.map((crossings) => crossings.sort((a, b) => a - b));
}

export function buildSea(atlas: Atlas): Sea {
  const water = new Uint8Array(COLUMNS * ROWS);
  water.fill(1, cellOf([-180, ICE_LATITUDE]), cellOf([-180, -ICE_LATITUDE]));
  crossingsByRow(atlas).forEach((crossings, row) => {
    const cells = crossings.map((column) => row * COLUMNS + Math.round(column));
    for (let n = 0; n < cells.length; n += 2) water.fill(0, cells[n], cells[n + 1]);
  });
  for (const course of Object.values(STRAITS)) {
    const cells = course.slice(1).flatMap((to, n) => cellsAlong(course[n], to));
    cells.forEach((cell, n) => {
      water[cell] = 1;
      // Ships cannot squeeze between two corners of land, so square off each diagonal step.
      if (n > 0) water[cellAt(cell % COLUMNS, rowOf(cells[n - 1]))] = 1;
    });
  }
  // Flooding from the ocean leaves out lakes and cut-off inlets, where a port would be stranded.
  const sea = new Uint8Array(water.length);
  const frontier = [cellOf(MID_ATLANTIC)];
  for (let cell = frontier.pop(); cell !== undefined; cell = frontier.pop()) {
    if (!water[cell] || sea[cell]) continue;
    sea[cell] = 1;
    frontier.push(step(cell, 1, 0), step(cell, -1, 0), step(cell, 0, 1), step(cell, 0, -1));
  }
  return sea;
}

/** Undefined when there is no sea within about a degree. */
export function nearestSeaCell(sea: Sea, position: Position): number | undefined {
  const offsets = Array.from({ length: 2 * SEARCH_CELLS + 1 }, (_, n) => n - SEARCH_CELLS);
  const nearby = offsets
    .flatMap((east) => offsets.map((south) => step(cellOf(position), east, south)))
    .filter((cell) => sea[cell]);
  return nearby.length > 0
    ? best(nearby, (cell) => -distanceKm(position, positionOf(cell)))
    : undefined;
}
