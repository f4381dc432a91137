import { messages } from '../../../language/messages';

/** Among the app's words, since Home shows them. */
export const PROGRESS = messages('app.progress.containment', {
  won: '{hardest, select, easy {Won on easy} normal {Won on normal} hard {Won on hard} other {Not won yet}}',
  best: 'best {points, number} points',
  goal: '{difficulty, select, easy {Win Containment on easy} normal {Win Containment on normal} other {Win Containment on hard}}',
});
