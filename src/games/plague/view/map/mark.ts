import type { LucideIcon } from 'lucide-react';
import type { Point } from '../../../../ui/map/projection';

/** Something that stands on the map. `kind` picks its look. */
export interface Mark {
  kind:
    'lab' | 'sabotaged' | 'bunker' | 'force' | 'coming' | 'own' | 'stronghold' | 'ally' | 'horde';
  icon: LucideIcon;
  point: Point;
  note?: string;
}
