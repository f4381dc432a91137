import { EyeOff } from 'lucide-react';
import { useState } from 'react';
import { HomeButton } from '../../../../shell/HomeButton';
import { Notice } from '../../../../shell/Notice';
import { Button } from '../../../../ui/Button';
import { Switch } from '../../../../ui/fields';
import { toast } from '../../../../ui/toast';
import type { Seat } from '../../data/duel';
import { COVER } from './words';

/** It takes two presses in two places, so that no slip of a finger lifts it. */
export function Cover({ seat, onLift }: { seat: Seat; onLift: () => void }) {
  const [isClaimed, setClaimed] = useState(false);
  const actions = (
    <>
      <Button
        kind="primary"
        aria-disabled={!isClaimed}
        onClick={isClaimed ? onLift : () => toast(COVER.sayFirst(), 'problem')}
      >
        {COVER.lift()}
      </Button>
      <HomeButton />
    </>
  );
  return (
    <Notice icon={EyeOff} title={COVER.title({ seat })} actions={actions}>
      <p>{COVER.line()}</p>
      <Switch label={COVER.iAm({ seat })} checked={isClaimed} onChange={setClaimed} />
    </Notice>
  );
}
