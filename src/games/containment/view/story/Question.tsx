import { MessageCircleQuestion } from 'lucide-react';
import { useEffect, type ReactNode } from 'react';
import * as v from 'valibot';
import { playSound } from '../../../../platform/sound';
import { Button } from '../../../../ui/Button';
import { Dialog } from '../../../../ui/Dialog';
import { Stack } from '../../../../ui/layout';
import { useLasting } from '../../../../ui/useLasting';

interface Props {
  /** Give it this as its `key` too. */
  id: string;
  title: string;
  /** On the button that it waits as. */
  reminder: string;
  children: ReactNode;
}

/** Asks at once. One that is put off waits as a button. */
export function Question({ id, title, reminder, children }: Props) {
  const [shown, setShown] = useLasting(
    `question ${id}`,
    v.picklist(['unasked', 'hidden', 'asked']),
    'unasked',
  );
  useEffect(() => playSound('discovery'), []);
  if (shown === 'hidden') {
    return (
      <Button kind="primary" icon={MessageCircleQuestion} onClick={() => setShown('asked')}>
        {reminder}
      </Button>
    );
  }
  return (
    <Dialog title={title} isUnasked={shown === 'unasked'} onClose={() => setShown('hidden')}>
      <Stack>{children}</Stack>
    </Dialog>
  );
}
