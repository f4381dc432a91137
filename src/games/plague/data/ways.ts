import { WAYS as TRAVEL_WAYS } from '../../../world/network';

/** The ways that a disease crosses a border by itself. Insects take the flyways, as birds do. */
export const WAYS = [...TRAVEL_WAYS, 'insects'] as const;
export type Way = (typeof WAYS)[number];
