import { range } from '../../../engine/numbers';
import { Select } from '../../../ui/fields';
import { ROLE_IDS, ROLES, type RoleId } from '../data/roles';
import type { Setup } from '../rules/input';
import styles from './Start.module.css';

export function Seats({
  setup,
  onChange,
}: {
  setup: Setup;
  onChange: (roles: Setup['roles']) => void;
}) {
  const roles = range(setup.players).map((seat) => setup.roles[seat] ?? null);
  return (
    <div className={styles.seats}>
      {roles.map((role, seat) => (
        <div key={seat}>
          <Select<RoleId | 'any'>
            label={`Player ${seat + 1}`}
            value={role ?? 'any'}
            options={[
              { value: 'any', label: 'Any role' },
              ...ROLE_IDS.filter((one) => one === role || !roles.includes(one)).map((value) => ({
                value,
                label: ROLES[value].name,
              })),
            ]}
            onChange={(chosen) => onChange(roles.with(seat, chosen === 'any' ? null : chosen))}
          />
          <small>{role ? ROLES[role].text : 'Dealt at random.'}</small>
        </div>
      ))}
    </div>
  );
}
