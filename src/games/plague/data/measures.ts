export type MeasureTarget = 'growth' | 'deaths' | 'air' | 'sea' | 'land' | 'research';

export interface Measure {
  id: string;
  name: string;
  /** Follows a list of countries in the news: [one country, several]. */
  news: [string, string];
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
export const MEASURES: Measure[] = [
  // Nothing reopens a closed airport or port. Their counters, the birds, go around them.
  {
    id: 'airport',
    name: 'Airport closed',
    news: ['closes its airports', 'close their airports'],
    alarm: 0.5,
    wealth: 0,
    needs: 'airport',
    target: 'air',
    factor: 0,
    counter: 'bird-1',
    countered: 0,
  },
  {
    id: 'port',
    name: 'Port closed',
    news: ['closes its ports', 'close their ports'],
    alarm: 0.58,
    wealth: 0,
    needs: 'port',
    target: 'sea',
    factor: 0,
    counter: 'bird-2',
    countered: 0,
  },
  {
    id: 'border',
    name: 'Borders closed',
    news: ['seals its borders', 'seal their borders'],
    alarm: 0.54,
    wealth: 0,
    needs: 'borders',
    target: 'land',
    factor: 0.08,
    counter: 'livestock-2',
    countered: 0.45,
  },
  {
    id: 'screening',
    name: 'Airport screening',
    news: ['screens air passengers', 'screen air passengers'],
    alarm: 0.15,
    wealth: 0.45,
    needs: 'airport',
    target: 'air',
    factor: 0.35,
    counter: 'air-2',
    countered: 0.9,
  },
  {
    id: 'ship-checks',
    name: 'Ship inspections',
    news: ['disinfects arriving ships', 'disinfect arriving ships'],
    alarm: 0.22,
    wealth: 0.35,
    needs: 'port',
    target: 'sea',
    factor: 0.35,
    counter: 'water-2',
    countered: 0.9,
  },
  {
    id: 'handwashing',
    name: 'Hygiene campaign',
    news: ['teaches everyone to wash their hands', 'teach everyone to wash their hands'],
    alarm: 0.12,
    wealth: 0,
    needs: 'cases',
    target: 'growth',
    factor: 0.92,
    counter: 'blood-2',
    countered: 1,
  },
  {
    id: 'masks',
    name: 'Masks issued',
    news: ['hands out masks', 'hand out masks'],
    alarm: 0.3,
    wealth: 0.3,
    needs: 'cases',
    target: 'growth',
    factor: 0.82,
    counter: 'bioaerosol',
    countered: 0.97,
  },
  {
    id: 'pest-control',
    name: 'Pest control',
    news: ['declares war on rats', 'declare war on rats'],
    alarm: 0.26,
    wealth: 0.4,
    needs: 'cases',
    target: 'growth',
    factor: 0.92,
    counter: 'rodent-2',
    countered: 1,
  },
  {
    id: 'clean-water',
    name: 'Clean water',
    news: ['trucks in bottled water', 'truck in bottled water'],
    alarm: 0.34,
    wealth: 0.25,
    needs: 'cases',
    target: 'growth',
    factor: 0.9,
    counter: 'water-2',
    countered: 1,
  },
  {
    id: 'nets',
    name: 'Insect spraying',
    news: ['sprays for insects', 'spray for insects'],
    alarm: 0.38,
    wealth: 0.1,
    needs: 'cases',
    target: 'growth',
    factor: 0.93,
    counter: 'insect-2',
    countered: 1,
  },
  {
    id: 'cull',
    name: 'Livestock cull',
    news: ['culls its livestock', 'cull their livestock'],
    alarm: 0.44,
    wealth: 0.2,
    needs: 'cases',
    target: 'growth',
    factor: 0.93,
    counter: 'livestock-2',
    countered: 1,
  },
  {
    id: 'curfew',
    name: 'Curfew',
    news: ['imposes a curfew', 'impose curfews'],
    alarm: 0.62,
    wealth: 0.15,
    needs: 'cases',
    target: 'growth',
    factor: 0.75,
    counter: 'paranoia',
    countered: 0.92,
  },
  {
    id: 'pyres',
    name: 'Burning bodies',
    news: ['starts burning its dead', 'start burning their dead'],
    alarm: 0.7,
    wealth: 0,
    needs: 'deaths',
    target: 'growth',
    factor: 0.85,
    counter: 'necrosis',
    countered: 1,
  },
  {
    id: 'hospitals',
    name: 'Field hospitals',
    news: ['opens field hospitals', 'open field hospitals'],
    alarm: 0.48,
    wealth: 0.5,
    needs: 'deaths',
    target: 'deaths',
    factor: 0.72,
    counter: 'drug-2',
    countered: 0.95,
  },
  {
    id: 'funding',
    name: 'Research funding',
    news: ['pours money into research', 'pour money into research'],
    alarm: 0.36,
    wealth: 0.55,
    target: 'research',
    factor: 1.5,
    counter: 'hardening-1',
    countered: 1.3,
  },
];

export const bitOf = (id: string) => 1 << MEASURES.findIndex((measure) => measure.id === id);
export const measuresIn = (bits: number) => MEASURES.filter((_, index) => bits & (1 << index));

export const AIRPORT_CLOSED = bitOf('airport');
export const PORT_CLOSED = bitOf('port');
export const BORDER_CLOSED = bitOf('border');
export const CLOSURES = AIRPORT_CLOSED | PORT_CLOSED | BORDER_CLOSED;
