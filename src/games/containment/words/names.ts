import { messages, type PlainMessage } from '../../../language/messages';
import type { Slice } from '../rules/estimate';

export const ORDER_NAMES = messages('containment.orderNames', {
  testing: 'Testing',
  tracing: 'Test and trace',
  masks: 'Masks and hygiene',
  distancing: 'Distancing',
  travel: 'Travel checks',
  hospitals: 'Hospital aid',
  relief: 'Relief',
});

export const SLICE_NAMES: Record<Slice, PlainMessage> = messages('containment.slices', {
  immunity: 'immunity',
  fear: 'fear',
  teams: 'team',
  tracing: 'tracing',
  masks: 'masks',
  distancing: 'distancing',
});

export const TRUST_NAMES = messages('containment.trustNames', {
  restrictions: 'Restrictions',
  needless: 'Restrictions where no cases are seen',
  deaths: 'Reported deaths',
  hospitals: 'Full hospitals',
  inaction: 'Outbreaks that you ignore',
  unpaid: 'Orders that you cannot pay for',
  goodwill: 'Goodwill',
  falling: 'Falling cases',
  doses: 'Doses',
  decisions: 'Crises and decisions',
  bounds: 'Past 0 or 100',
});

export const STAGE_NAMES = messages('containment.stageNames', {
  design: 'Design',
  trials: 'Trials',
  factories: 'Factories',
  doses: 'Doses',
});

export const PRIORITY_WORDS = messages('containment.priority', {
  equal: {
    name: 'Everyone',
    line: 'Every country gets the same share, and all can see that it is fair.',
  },
  frail: {
    name: 'The frail',
    line: 'Deaths soon fall by about half, but doses go out more slowly.',
  },
  hotspots: { name: 'Hotspots', line: 'Countries with the most cases come first.' },
  buyers: { name: 'Buyers', line: 'Rich countries come first. It earns funds, and costs trust.' },
});

export const DIFFICULTY_NAMES = messages('containment.difficultyNames', {
  easy: 'Easy',
  normal: 'Normal',
  hard: 'Hard',
});

export const ENDING_WORDS = messages('containment.ending', {
  contained: {
    title: 'The outbreak is over',
    line: 'The last cases are in isolation. People are already saying that you overreacted.',
  },
  protected: {
    title: 'The world is protected',
    line: 'You held on until the vaccine reached enough people.',
  },
  distrust: { title: 'Trust ran out', line: 'Nobody follows your orders any more.' },
  deaths: { title: 'Too many have died', line: 'The true toll has passed your limit.' },
  time: { title: 'Time ran out', line: 'The disease is here to stay, and you are not.' },
});
