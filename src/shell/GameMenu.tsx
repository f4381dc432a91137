import { CircleHelp, House, Menu, Play, Plus, Settings } from 'lucide-react';
import { useState } from 'react';
import { goTo } from '../platform/route';
import { Button, IconButton } from '../ui/Button';
import { Dialog } from '../ui/Dialog';
import { Prose, Stack } from '../ui/layout';
import { useKeys } from '../ui/useKeys';
import { useSession } from './session';
import { SettingsDialog } from './SettingsDialog';

/** The menu button that every game screen shows in its top left corner. */
export function GameMenu() {
  const { game, newGame } = useSession();
  const [open, setOpen] = useState<'menu' | 'help' | 'settings'>();
  const close = () => setOpen(undefined);
  useKeys({ '?': () => setOpen('help') });

  return (
    <>
      <IconButton icon={Menu} label="Menu" onClick={() => setOpen('menu')} />
      {open === 'menu' && (
        <Dialog title={game.title} size="small" onClose={close}>
          <Stack gap={8}>
            <Button kind="primary" icon={Play} onClick={close}>
              Resume
            </Button>
            <Button
              icon={Plus}
              onClick={() => {
                close();
                newGame();
              }}
            >
              New game
            </Button>
            <Button icon={CircleHelp} onClick={() => setOpen('help')}>
              Rules and keys
            </Button>
            <Button icon={Settings} onClick={() => setOpen('settings')}>
              Settings
            </Button>
            <Button icon={House} onClick={() => goTo('/')}>
              Home
            </Button>
          </Stack>
        </Dialog>
      )}
      {open === 'help' && (
        <Dialog title={`How to play ${game.title}`} onClose={close}>
          <Prose>
            <game.Help />
          </Prose>
        </Dialog>
      )}
      {open === 'settings' && (
        <SettingsDialog onClose={close}>{game.Settings && <game.Settings />}</SettingsDialog>
      )}
    </>
  );
}
