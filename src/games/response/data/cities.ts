import type { Strain } from './strains';

interface City {
  name: string;
  place: [lon: number, lat: number];
  /** What a new infection here is. An outbreak can bring any strain. */
  strain: Strain;
}

const ROWS: Record<Strain, [id: string, name: string, lon: number, lat: number][]> = {
  ember: [
    ['anchorage', 'Anchorage', -149.9, 61.2],
    ['seattle', 'Seattle', -122.3, 47.6],
    ['los-angeles', 'Los Angeles', -118.2, 34.1],
    ['denver', 'Denver', -105, 39.7],
    ['toronto', 'Toronto', -79.4, 43.7],
    ['miami', 'Miami', -80.2, 25.8],
    ['mexico-city', 'Mexico City', -99.1, 19.4],
    ['bogota', 'Bogotá', -74.1, 4.7],
    ['lima', 'Lima', -77, -12],
    ['manaus', 'Manaus', -60, -3.1],
    ['recife', 'Recife', -34.9, -8.1],
    ['rio', 'Rio', -43.2, -22.9],
    ['buenos-aires', 'Buenos Aires', -58.4, -34.6],
  ],
  dusk: [
    ['reykjavik', 'Reykjavík', -21.9, 64.1],
    ['paris', 'Paris', 2.4, 48.9],
    ['stockholm', 'Stockholm', 18.1, 59.3],
    ['moscow', 'Moscow', 37.6, 55.8],
    ['istanbul', 'Istanbul', 29, 41],
    ['casablanca', 'Casablanca', -7.6, 33.6],
    ['cairo', 'Cairo', 31.2, 30],
    ['dakar', 'Dakar', -17.4, 14.7],
    ['lagos', 'Lagos', 3.4, 6.5],
    ['kinshasa', 'Kinshasa', 15.3, -4.3],
    ['nairobi', 'Nairobi', 36.8, -1.3],
    ['cape-town', 'Cape Town', 18.4, -33.9],
    ['antananarivo', 'Antananarivo', 47.5, -18.9],
  ],
  moss: [
    ['dubai', 'Dubai', 55.3, 25.2],
    ['tashkent', 'Tashkent', 69.2, 41.3],
    ['novosibirsk', 'Novosibirsk', 82.9, 55],
    ['delhi', 'Delhi', 77.2, 28.6],
    ['colombo', 'Colombo', 79.9, 6.9],
    ['bangkok', 'Bangkok', 100.5, 13.8],
    ['chengdu', 'Chengdu', 104.1, 30.7],
    ['beijing', 'Beijing', 116.4, 39.9],
    ['tokyo', 'Tokyo', 139.7, 35.7],
    ['manila', 'Manila', 121, 14.6],
    ['jakarta', 'Jakarta', 106.8, -6.2],
    ['perth', 'Perth', 115.9, -32],
    ['sydney', 'Sydney', 151.2, -33.9],
  ],
};

export const CITIES: Record<string, City> = Object.fromEntries(
  Object.entries(ROWS).flatMap(([strain, rows]) =>
    rows.map(([id, name, lon, lat]) => [id, { name, place: [lon, lat], strain: strain as Strain }]),
  ),
);
