import { geoArea, geoContains } from 'd3-geo';
import { feature } from 'topojson-client';
import type { GeometryCollection, Topology } from 'topojson-specification';
import { describe, expect, it } from 'vitest';
import air from '../../src/world/data/air.json';
import countries from '../../src/world/data/countries.json';
import lanes from '../../src/world/data/lanes.json';
import sea from '../../src/world/data/sea.json';
import shapes from '../../src/ui/map/shapes.json';

type Position = [number, number];

const ids = countries.map(({ id }) => id);
const country = (id: string) => countries[ids.indexOf(id)];
const idsWhere = (test: (row: (typeof countries)[number], index: number) => unknown) =>
  countries.filter(test).map(({ id }) => id);
const land = countries.flatMap(({ borders }, i) => borders.map((id) => [i, ids.indexOf(id)]));
const linksOf = (links: number[][], index: number) =>
  links.filter(([i, j]) => i === index || j === index);
const positions = (flat: number[]) =>
  flat.flatMap((lon, n): Position[] => (n % 2 === 0 ? [[lon, flat[n + 1]]] : []));
const atlas = shapes as unknown as Topology<{ countries: GeometryCollection }>;
const { features } = feature(atlas, atlas.objects.countries);

describe('the country table', () => {
  it('has 220 countries, sorted by id, with the people of the whole world', () => {
    expect(ids).toEqual([...new Set(ids)].sort());
    expect(ids).toHaveLength(220);
    const people = countries.reduce((total, { population }) => total + population, 0);
    expect(people / 1e9).toBeCloseTo(7.6, 1);
    expect(idsWhere(({ population }) => !Number.isInteger(population) || population <= 0)).toEqual(
      [],
    );
  });

  it.each(['wealth', 'urban', 'health', 'humidity'] as const)('spreads %s over 0–1', (column) => {
    const values = countries.map((row) => row[column]);
    expect(idsWhere((row) => !(row[column] >= 0 && row[column] <= 1))).toEqual([]);
    expect(Math.max(...values) - Math.min(...values)).toBeGreaterThan(0.85);
  });

  it('has a believable GDP per head everywhere, which a bad join would break', () => {
    const perHead = countries.map(({ gdp, population }) => (gdp * 1e9) / population);
    expect(idsWhere((_, i) => !(perHead[i] > 100 && perHead[i] < 200_000))).toEqual([]);
  });

  it('gives the climate where people live', () => {
    expect(country('CAN').temperature).toBeGreaterThan(4);
    expect(country('CAN').temperature).toBeLessThan(10);
    expect(country('EGY').humidity).toBeLessThan(0.2);
    expect(country('IDN').humidity).toBeGreaterThan(0.7);
  });

  it('lists every border on both sides', () => {
    expect(
      idsWhere(({ id, borders }) => borders.some((other) => !country(other).borders.includes(id))),
    ).toEqual([]);
    expect(country('GUF').borders).toEqual(['BRA', 'SUR']);
    expect(country('LKA').borders).toEqual([]);
  });
});

describe('travel', () => {
  it.each([
    { links: air, gate: 'airport', fewest: 2 },
    { links: sea, gate: 'port', fewest: 3 },
  ] as const)('gives each $gate at least $fewest links', ({ links, gate, fewest }) => {
    expect(links.filter(([i, j, weight]) => !(i < j && weight > 0))).toEqual([]);
    expect(new Set(links.map(([i, j]) => `${i} ${j}`)).size).toBe(links.length);
    expect(idsWhere((row, i) => row[gate] && linksOf(links, i).length < fewest)).toEqual([]);
    expect(idsWhere((row, i) => !row[gate] && linksOf(links, i).length > 0)).toEqual([]);
  });

  it('reaches every country by sea and land alone', () => {
    const links = [...sea, ...land];
    const reached = new Set([0]);
    for (const index of reached) {
      for (const [i, j] of linksOf(links, index)) reached.add(i).add(j);
    }
    expect(idsWhere((_, i) => !reached.has(i))).toEqual([]);
  });

  it('flies from Mexico mostly to the United States, and from India elsewhere', () => {
    const topPartner = (id: string) => {
      const [[i, j]] = linksOf(air, ids.indexOf(id)).sort((a, b) => b[2] - a[2]);
      return ids[i] === id ? ids[j] : ids[i];
    };
    expect(topPartner('MEX')).toBe('USA');
    expect(topPartner('IND')).not.toBe('USA');
  });

  it('draws each sea link as a lane from its first port to its second', () => {
    expect(lanes).toHaveLength(sea.length);
    const isAt = ([lon, lat]: number[], port: number[] | null) =>
      port && Math.hypot(lon - port[0], lat - port[1]) < 0.1;
    const astray = sea.filter(
      ([i, j], n) =>
        !isAt(lanes[n], countries[i].port) || !isAt(lanes[n].slice(-2), countries[j].port),
    );
    expect(astray).toEqual([]);
    expect(lanes.flatMap(positions).filter(([lon]) => Math.abs(lon) > 180)).toEqual([]);
  });
});

describe('the map', () => {
  it('has a shape, wound for d3-geo, for every country but the tiny ones', () => {
    expect(features.filter((shape) => geoArea(shape) > 1).map(({ id }) => id)).toEqual([]);
    const drawn = features.flatMap(({ id }) => id ?? []);
    expect(new Set(drawn).size).toBe(drawn.length);
    expect(idsWhere(({ id, area }) => area > 1000 && !drawn.includes(id))).toEqual([]);
  });

  it('keeps centres inside their countries', () => {
    const strays = idsWhere(({ id, centre }) => {
      const shape = features.find((other) => other.id === id);
      return shape && !geoContains(shape, centre as Position);
    });
    expect(strays).toEqual([]);
  });
});
