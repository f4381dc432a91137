import { Coffee, Moon, Package, PlaneTakeoff } from 'lucide-react';
import { Button } from '../../../../ui/Button';
import { Dialog } from '../../../../ui/Dialog';
import { Quiet, Stack } from '../../../../ui/layout';
import { EVENT_IDS, EVENTS } from '../../data/events';
import type { Table } from '../useTable';
import styles from './panels.module.css';

const ICONS = { airdrop: Package, lift: PlaneTakeoff, overtime: Coffee, curfew: Moon };

export function EventsDialog({ table, onClose }: { table: Table; onClose: () => void }) {
  return (
    <Dialog title="Events" size="small" onClose={onClose}>
      <Stack gap={8}>
        <Quiet>Each works once a game and takes no action.</Quiet>
        {EVENT_IDS.map((event) => (
          <Button
            key={event}
            icon={ICONS[event]}
            className={styles.event}
            disabled={!table.state.events.includes(event)}
            onClick={() => {
              onClose();
              table.chooseEvent(event);
            }}
          >
            <span>
              {EVENTS[event].name} <small>{EVENTS[event].text}</small>
            </span>
          </Button>
        ))}
      </Stack>
    </Dialog>
  );
}
