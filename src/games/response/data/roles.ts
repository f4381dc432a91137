import { ACTIONS_A_TURN, STANDARD } from './balance';

export const ROLE_IDS = ['nurse', 'virologist', 'pilot', 'engineer', 'warden', 'intern'] as const;
export type RoleId = (typeof ROLE_IDS)[number];

export const NO_ROLE = {
  name: 'Doctor',
  text: 'Treat, travel or research.',
  actions: ACTIONS_A_TURN,
  piecesTreated: 1,
  researchActions: 1,
  flightFunds: STANDARD.flightFunds as number,
  labFunds: STANDARD.labFunds as number,
  shieldsCity: false,
};
export type Role = typeof NO_ROLE;

const role = (name: string, text: string, gift: Partial<Role>): Role => ({
  ...NO_ROLE,
  name,
  text,
  ...gift,
});

export const ROLES: Record<RoleId, Role> = {
  nurse: role('Nurse', 'Treats two pieces at a time.', { piecesTreated: 2 }),
  virologist: role('Virologist', 'Research takes no action.', { researchActions: 0 }),
  pilot: role('Pilot', 'Flights cost 1 fund.', { flightFunds: 1 }),
  engineer: role('Engineer', 'Labs cost no funds.', { labFunds: 0 }),
  warden: role('Warden', 'No disease enters the Warden’s city.', { shieldsCity: true }),
  intern: role('Intern', 'Five actions a turn. Unpaid.', { actions: 5 }),
};
