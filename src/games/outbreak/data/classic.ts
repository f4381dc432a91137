import type { Settings } from '../rules/settings';

export const CLASSIC: Settings = {
  width: 40,
  height: 30,
  terrain: 'open',
  peopleDensity: 7.5,
  zombieDensity: 2.5,
  equal: [50, 25, 25],
  morePeople: [25, 50, 25],
  moreZombies: [60, 20, 20],
  findRate: 10,
  sight: 10,
  intelligence: 'direct',
  stamina: 0,
  energy: 0,
};
