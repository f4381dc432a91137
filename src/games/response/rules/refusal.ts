import type { EventId } from '../data/events';
import type { Strain } from '../data/strains';

export type Refusal =
  | { type: 'over' | 'notClassic' | 'noActions' | 'nothingToUndo' }
  | { type: 'noSuchCity' | 'alreadyThere' | 'noLab' | 'hasLab' | 'nothingToClear'; city: string }
  | { type: 'notLinked'; from: string; to: string }
  | { type: 'nothingToTreat'; city: string; strain?: Strain }
  | { type: 'alreadyCured'; strain: Strain }
  | { type: 'tooFewSamples'; needed: number; strain?: Strain }
  | { type: 'tooPoor'; purchase: 'flight' | 'lab'; price: number; funds: number }
  | { type: 'eventUsed' | 'eventNeedsCity'; event: EventId };
