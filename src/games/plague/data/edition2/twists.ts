import type { Twist } from '../mechanics';

const [USELESS, WEAK, STRONG, MIGHTY] = [0.15, 0.5, 1.3, 2.2];

/** Each makes some ways of spreading and of killing better, and others worse. */
export const TWISTS: Twist[] = [
  {
    id: 'long-winter',
    group: 'weather',
    modifiers: { temperature: -7 },
    lines: { bird: MIGHTY, lungs: STRONG, insect: USELESS, gut: WEAK },
  },
  {
    id: 'hot-year',
    group: 'weather',
    modifiers: { temperature: 4 },
    lines: { insect: MIGHTY, skin: STRONG, bird: USELESS, lungs: WEAK },
  },
  {
    id: 'cruise-boom',
    group: 'travel',
    modifiers: { sea: 2, air: 0.6 },
    lines: { water: MIGHTY, gut: STRONG, air: USELESS, veins: WEAK },
  },
  {
    id: 'cheap-skies',
    group: 'travel',
    modifiers: { air: 1.6, sea: 0.6 },
    lines: { air: MIGHTY, veins: STRONG, rodent: USELESS, gut: WEAK },
  },
  {
    id: 'hard-borders',
    group: 'travel',
    modifiers: { land: 0.5, alarm: 1.1 },
    lines: { bird: MIGHTY, nerves: STRONG, livestock: USELESS, skin: WEAK },
  },
  {
    id: 'silent-spring',
    group: 'wildlife',
    lines: { insect: MIGHTY, bird: USELESS, rodent: WEAK },
  },
  { id: 'great-flocks', group: 'wildlife', lines: { bird: MIGHTY, insect: USELESS, blood: WEAK } },
  {
    id: 'rat-year',
    group: 'wildlife',
    lines: { rodent: MIGHTY, skin: STRONG, livestock: USELESS, insect: WEAK },
  },
  {
    id: 'meat-boom',
    group: 'wildlife',
    lines: { livestock: MIGHTY, rodent: USELESS, veins: WEAK },
  },
  {
    id: 'clean-taps',
    group: 'habits',
    lines: { air: MIGHTY, skin: STRONG, water: USELESS, gut: WEAK },
  },
  {
    id: 'mask-habit',
    group: 'habits',
    lines: { water: MIGHTY, gut: STRONG, air: USELESS, lungs: WEAK },
  },
  {
    id: 'sleepless-age',
    group: 'habits',
    lines: { rodent: MIGHTY, nerves: STRONG, blood: USELESS, veins: WEAK },
  },
  {
    id: 'bare-clinics',
    group: 'medicine',
    lines: { blood: MIGHTY, veins: STRONG, water: WEAK, nerves: WEAK },
  },
  {
    id: 'wonder-drug',
    group: 'medicine',
    effects: { drugProof: -0.3 },
    modifiers: { research: 0.92 },
    lines: { livestock: MIGHTY, skin: WEAK },
  },
  {
    id: 'full-blood-banks',
    group: 'medicine',
    lines: { air: MIGHTY, lungs: STRONG, blood: USELESS, veins: WEAK },
  },
  {
    id: 'gene-rush',
    group: 'medicine',
    modifiers: { research: 1.08, income: 1.5 },
    lines: { nerves: STRONG, insect: WEAK },
  },
];
