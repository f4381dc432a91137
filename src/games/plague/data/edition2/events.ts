import { localEvent, type WorldEvent } from '../events';
import type { Line } from '../traits';

const crowded = { isCrowded: true };

export const EVENT_CHANGES = {
  games: crowded,
  cup: crowded,
  festival: crowded,
  expo: crowded,
  holidays: crowded,
};

const campaign = (id: string, line: Line, counter: string): WorldEvent => ({
  id,
  when: 'never',
  where: 'world',
  warningDays: 20,
  lasting: { days: 75, modifiers: {} },
  campaign: { line, factor: 0.2, counter, countered: 0.75 },
});

/** What the world does about the disease, and what the player's plays leave behind. */
export const ANSWERS: WorldEvent[] = [
  campaign('bird-cull', 'bird', 'zoonosis'),
  campaign('rat-hunt', 'rodent', 'zoonosis'),
  campaign('herd-ban', 'livestock', 'zoonosis'),
  campaign('fogging', 'insect', 'hematophagy'),
  campaign('blood-screen', 'blood', 'hematophagy'),
  campaign('cabin-filters', 'air', 'bioaerosol'),
  campaign('chlorine', 'water', 'bioaerosol'),
  { ...localEvent('task-force', 30, { growth: 0.3, deaths: 0.6 }), warningDays: 6 },
  localEvent('rumour', 35, { alarm: 0.15 }),
  localEvent('sabotaged', 45, { research: 0.15 }),
  localEvent('guarded', 25, { research: 1.2 }),
];
