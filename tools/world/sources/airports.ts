import type { Position } from '../maths';
import { load } from './load';

export interface Airport {
  iso2: string;
  position: Position;
  large: boolean;
  /** Proportional to how busy it is; no unit. */
  traffic: number;
}

interface Row {
  airport: string;
  country_code: string;
  iata: string;
  type: string;
  scheduled_service: string;
  latitude: number;
  longitude: number;
  elevation_ft: number | string;
}

/** The source files Western Sahara's airports under Morocco. */
const REFILED: Record<string, string> = { EUN: 'EH', VIL: 'EH' };

const source: { findAirports(filter: object): Promise<Row[]> } = load('airport-data-js');

/** Airports with scheduled flights, busiest first. */
export const AIRPORTS = (await source.findAirports({}))
  .filter((row) => row.scheduled_service === 'TRUE' && row.type.endsWith('airport'))
  .filter((row) => !/heliport/i.test(row.airport))
  .map((row): Airport => ({
    iso2: REFILED[row.iata] ?? row.country_code,
    position: [Number(row.longitude), Number(row.latitude)],
    large: row.type === 'large_airport',
    // In the pinned version this column follows traffic, not height: Schiphol has 240,906.
    traffic: Math.max(100, Number(row.elevation_ft) || 0),
  }))
  .sort((a, b) => b.traffic - a.traffic);
