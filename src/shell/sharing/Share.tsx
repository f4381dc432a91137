import { lazy, Suspense, type ComponentProps } from 'react';
import { Dialog } from '../../ui/Dialog';

const ShareDialog = lazy(async () => ({ default: (await import('./ShareDialog')).ShareDialog }));

/** The dialog is loaded when it is first opened, since no game needs a link's packer to start. */
export const Share = (props: ComponentProps<typeof ShareDialog>) => (
  <Suspense
    fallback={
      <Dialog title="Share" onClose={props.onClose}>
        Loading…
      </Dialog>
    }
  >
    <ShareDialog {...props} />
  </Suspense>
);
