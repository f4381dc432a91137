export const EVENT_IDS = ['airdrop', 'lift', 'overtime', 'curfew'] as const;
export type EventId = (typeof EVENT_IDS)[number];

export const OVERTIME_ACTIONS = 2;

export const EVENTS: Record<EventId, { name: string; text: string; needsCity?: boolean }> = {
  airdrop: { name: 'Airdrop', text: 'Clear any one city. It gives no samples.', needsCity: true },
  lift: { name: 'Borrowed jet', text: 'Go to any city, free.', needsCity: true },
  overtime: { name: 'Strong coffee', text: `${OVERTIME_ACTIONS} more actions this turn.` },
  curfew: { name: 'Curfew', text: 'No city is drawn this turn. A surge still comes.' },
};
