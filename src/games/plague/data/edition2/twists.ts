import type { Twist } from '../mechanics';

export const TWISTS: Twist[] = [
  {
    id: 'long-winter',
    group: 'weather',
    modifiers: { temperature: -7 },
    lines: { lungs: 1.25, insect: 0.5 },
  },
  {
    id: 'hot-year',
    group: 'weather',
    modifiers: { temperature: 4 },
    lines: { insect: 1.5, lungs: 0.75 },
  },
  { id: 'cruise-boom', group: 'travel', modifiers: { sea: 2, air: 0.6 }, lines: { water: 1.5 } },
  {
    id: 'cheap-skies',
    group: 'travel',
    modifiers: { air: 1.6, sea: 0.5 },
    lines: { air: 1.5, water: 0.7 },
  },
  {
    id: 'hard-borders',
    group: 'travel',
    modifiers: { land: 0.4, alarm: 1.25 },
    lines: { bird: 1.5 },
  },
  { id: 'silent-spring', group: 'wildlife', lines: { bird: 0.2, insect: 1.5 } },
  { id: 'great-flocks', group: 'wildlife', lines: { bird: 2, insect: 0.3 } },
  { id: 'rat-year', group: 'wildlife', lines: { rodent: 2, livestock: 0.4 } },
  { id: 'meat-boom', group: 'wildlife', lines: { livestock: 2, rodent: 0.3 } },
  { id: 'clean-taps', group: 'habits', lines: { water: 0.25, gut: 0.6, skin: 1.3 } },
  { id: 'mask-habit', group: 'habits', lines: { air: 0.25, lungs: 0.6, gut: 1.4 } },
  { id: 'sleepless-age', group: 'habits', lines: { nerves: 1.6, veins: 0.7 } },
  { id: 'bare-clinics', group: 'medicine', lines: { blood: 2, veins: 1.25, nerves: 0.6 } },
  {
    id: 'wonder-drug',
    group: 'medicine',
    effects: { drugProof: -0.25 },
    lines: { skin: 1.3 },
    modifiers: { research: 0.9 },
  },
  { id: 'full-blood-banks', group: 'medicine', lines: { blood: 0.3, veins: 0.6, lungs: 1.25 } },
  { id: 'gene-rush', group: 'medicine', modifiers: { research: 1.1, income: 1.35 } },
];
