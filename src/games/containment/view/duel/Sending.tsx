import { Link, Send } from 'lucide-react';
import { addressOf } from '../../../../platform/route';
import { GameMenu } from '../../../../shell/GameMenu';
import { HomeButton } from '../../../../shell/HomeButton';
import { Notice, Problem } from '../../../../shell/Notice';
import { copyAndTell } from '../../../../shell/sharing/copy';
import { COPIED } from '../../../../shell/sharing/words';
import { Button } from '../../../../ui/Button';
import { TextField } from '../../../../ui/fields';
import { Quiet } from '../../../../ui/layout';
import { COMMON } from '../../../../ui/words';
import type { Seat } from '../../data/duel';
import { linkTo } from '../../duelLinks';
import { useSentDuel } from '../hooks';
import { SENDING } from './words';

export function Sending({ seat }: { seat: Seat }) {
  const route = linkTo(useSentDuel());
  const link = route && addressOf(route);
  const actions = (
    <>
      {link && (
        <Button kind="primary" icon={Link} onClick={() => copyAndTell(link, COPIED.link())}>
          {COMMON.copyLink()}
        </Button>
      )}
      <HomeButton />
      <GameMenu />
    </>
  );
  return (
    <Notice icon={Send} title={SENDING.title()} actions={actions}>
      <p>{SENDING.line({ seat })}</p>
      {link ? (
        <TextField
          label={SENDING.link()}
          value={link}
          readOnly
          onChange={() => {}}
          onFocus={({ target }) => target.select()}
        />
      ) : (
        <Problem>{SENDING.tooLong()}</Problem>
      )}
      <Quiet>{SENDING.trust()}</Quiet>
    </Notice>
  );
}
