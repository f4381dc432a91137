import { writeFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { buildAir } from './air';
import { buildCountries } from './countries';
import { detailedAtlas, isInAmazonDelta, simplifyAtlas, withCrimeaInUkraine } from './shapes';
import { buildShipping } from './shipping';
import { PLACES } from './sources/places';
import { townsOf } from './towns';
import { buildSea } from './water';

const WORLD = 'src/world/data';

function write(path: string, data: unknown) {
  const json = `${JSON.stringify(data)}\n`;
  writeFileSync(new URL(`../../${path}`, import.meta.url), json);
  console.log(`${path}: ${(gzipSync(json).length / 1000).toFixed(1)} kB gzipped`);
}

// Released rules read figures that were taken from the source's own borders.
const detailed = detailedAtlas();
const drawn = simplifyAtlas(detailedAtlas(withCrimeaInUkraine));
write('src/ui/map/shapes.json', simplifyAtlas(detailedAtlas(withCrimeaInUkraine), isInAmazonDelta));
write(
  `${WORLD}/names.json`,
  PLACES.map(({ otherNames }) => otherNames),
);

const sea = buildSea(detailed);
const countries = buildCountries(detailed, drawn, sea);
write(`${WORLD}/countries.json`, countries);
write(`${WORLD}/air.json`, buildAir(countries));

const towns = countries.map((country, index) => townsOf(country, PLACES[index].cities));
write(`${WORLD}/towns.json`, towns);
write(
  `${WORLD}/cities.json`,
  PLACES.map(({ name, cities }) => cities.at(0)?.name ?? name),
);

const { links, lanes } = buildShipping(countries, sea);
write(`${WORLD}/sea.json`, links);
write(`${WORLD}/lanes.json`, lanes);
