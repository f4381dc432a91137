import { ShieldCheck } from 'lucide-react';
import { useEffect, useState } from 'react';
import { Button } from '../../ui/Button';
import { Quiet } from '../../ui/layout';
import { toast } from '../../ui/toast';

/** Some browsers put a question of their own, so the player reads why before it is asked. */
export function Persistence() {
  // Absent over plain HTTP.
  const manager = navigator.storage as StorageManager | undefined;
  const [isKept, setKept] = useState<boolean>();
  useEffect(() => void manager?.persisted().then(setKept, () => {}), [manager]);
  async function ask() {
    const isGranted = await manager?.persist().catch(() => false);
    setKept(isGranted);
    if (!isGranted) toast('The browser said no. Export your saves now and then.', 'problem');
  }
  if (isKept)
    return <Quiet role="status">This browser has agreed not to clear your saves by itself.</Quiet>;
  return (
    <>
      <Quiet>
        A browser may clear saves when it is short of room, and Safari can after a week without a
        visit. {isKept === false && 'You can ask it not to, and it may ask you to confirm.'}
      </Quiet>
      {isKept === false && (
        <Button icon={ShieldCheck} onClick={() => void ask()}>
          Ask to keep saves
        </Button>
      )}
    </>
  );
}
