import type { LucideIcon } from 'lucide-react';
import { FlaskConicalOff, MessageCircleWarning, PlaneTakeoff, Users } from 'lucide-react';
import type { PlayId } from '../../data/mechanics';

/** What the player is pointing at the map: a play, or today's variant. */
export interface Aiming {
  what: PlayId | 'variant';
  suggested: number[];
  country: number;
}

export const PLAY_LOOKS: Record<PlayId, { icon: LucideIcon; key: string }> = {
  carrier: { icon: PlaneTakeoff, key: 'A' },
  gathering: { icon: Users, key: 'S' },
  rumour: { icon: MessageCircleWarning, key: 'D' },
  sabotage: { icon: FlaskConicalOff, key: 'F' },
};
