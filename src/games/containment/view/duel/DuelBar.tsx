import { Check } from 'lucide-react';
import { GameMenu } from '../../../../shell/GameMenu';
import { MuteButton } from '../../../../shell/MuteButton';
import { Button } from '../../../../ui/Button';
import { BarTitle } from '../../../../ui/layout';
import { Space } from '../../../../ui/text';
import { toast } from '../../../../ui/toast';
import { waitForPause } from '../../../../ui/waitForPause';
import { ROUNDS, type Seat } from '../../data/duel';
import { roundOf } from '../../rules/duel/rounds';
import { SEAT_NAMES } from '../../words/duel';
import styles from './duel.module.css';
import { DUEL_BAR } from './words';

interface Props {
  seat: Seat;
  day: number;
  isDrafting?: boolean;
  onCommit?: () => void;
}

export const DuelBar = ({ seat, day, isDrafting, onCommit }: Props) => (
  <>
    <GameMenu />
    <MuteButton />
    <BarTitle>
      <span role="timer">{DUEL_BAR.round({ round: roundOf({ day }), most: ROUNDS.most })}</span>
      <Space />
      <small className={styles.seat}>{SEAT_NAMES[seat]()}</small>
    </BarTitle>
    {onCommit && (
      <Button
        ref={waitForPause}
        kind="primary"
        icon={Check}
        aria-disabled={isDrafting}
        onClick={isDrafting ? () => toast(DUEL_BAR.draftFirst(), 'problem') : onCommit}
      >
        {DUEL_BAR.commit()}
      </Button>
    )}
  </>
);
