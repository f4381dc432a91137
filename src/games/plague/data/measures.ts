export type MeasureTarget = 'growth' | 'deaths' | 'air' | 'sea' | 'land' | 'research';

export interface Measure {
  id: string;
  /** The alarm, from 0 to 1, at which a government takes it, and the wealth that it needs. */
  alarm: number;
  wealth: number;
  /** What the country must have for it to make sense. */
  needs?: 'airport' | 'port' | 'borders' | 'cases' | 'deaths';
  target: MeasureTarget;
  /** Multiplies the target; `countered` does so in its place while the counter is owned. */
  factor: number;
  countered: number;
  counter: string;
}

/** A country's measures are stored as bits in this order, so new ones go at the end. */
export const MEASURE_IDS = [
  'airport',
  'port',
  'border',
  'screening',
  'ship-checks',
  'handwashing',
  'masks',
  'pest-control',
  'clean-water',
  'nets',
  'cull',
  'curfew',
  'pyres',
  'hospitals',
  'funding',
];

export const bitOf = (id: string) => 1 << MEASURE_IDS.indexOf(id);
export const measuresIn = (measures: Measure[], bits: number) =>
  measures.filter(({ id }) => bits & bitOf(id));

export const AIRPORT_CLOSED = bitOf('airport');
export const PORT_CLOSED = bitOf('port');
export const BORDER_CLOSED = bitOf('border');
export const CLOSURES = AIRPORT_CLOSED | PORT_CLOSED | BORDER_CLOSED;
