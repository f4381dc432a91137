import { Swords } from 'lucide-react';
import { useEffect, useState } from 'react';
import { messageOf } from '../../../../engine/parse';
import { playUntil, type Run } from '../../../../engine/run';
import { replay } from '../../../../engine/timeline';
import { unwrap, type Envelope } from '../../../../formats/files';
import { runFormat } from '../../../../formats/runFormat';
import { goTo } from '../../../../platform/route';
import { duelSlot, runIn, slotPath } from '../../../../saves/slots';
import { putItems } from '../../../../saves/storedItems';
import { attempt } from '../../../../shell/attempt';
import { HomeButton } from '../../../../shell/HomeButton';
import { LinkRefusal } from '../../../../shell/LinkRefusal';
import { Notice } from '../../../../shell/Notice';
import { Button } from '../../../../ui/Button';
import { Quiet } from '../../../../ui/layout';
import { sentFormat, standingOf, type SentDuel, type Standing } from '../../duelLinks';
import { wordedRules } from '../../words';
import { DUEL_LINK, NEW_DUEL, SENDING } from './words';

const pathOf = ({ seed }: Pick<Run, 'seed'>) => slotPath(wordedRules.id, duelSlot(seed));

async function store(run: Run) {
  const item = { name: duelSlot(run.seed), data: run };
  await putItems([{ format: runFormat(wordedRules, 'autosave'), item }], 'opening');
}

/** Plays the link's moves, which refuses any that the rules would, and compares it with what is stored. */
async function examine(envelope: Envelope) {
  const sent = unwrap(sentFormat, envelope).data;
  const played = replay(wordedRules, { ...sent, ticks: sent.log.at(-1)?.tick ?? 0 });
  const run = playUntil(wordedRules, played, Infinity);
  const stored = (await runIn(wordedRules, duelSlot(sent.seed))) as SentDuel | undefined;
  const standing = standingOf(sent, stored);
  if (standing.type === 'later') {
    await store(run);
    // In place of the link, or Back would open it again.
    location.replace(`#${pathOf(run)}`);
  }
  return { sent, run, standing };
}

export function DuelLink({ envelope }: { envelope: Envelope }) {
  const [found, setFound] = useState<{ sent: SentDuel; run: Run; standing: Standing }>();
  const [fault, setFault] = useState<string>();
  useEffect(() => {
    examine(envelope).then(setFound, (error) => setFault(messageOf(error)));
  }, [envelope]);
  if (fault) return <LinkRefusal why={fault} />;
  if (!found) return null;

  const { sent, run, standing } = found;
  const goOn = (
    <Button kind="primary" onClick={() => goTo(pathOf(run))}>
      {DUEL_LINK.goOn()}
    </Button>
  );
  // Another tab may have taken the seat since, and played on.
  const accept = () =>
    void attempt(async () => {
      if (!(await runIn(wordedRules, duelSlot(run.seed)))) await store(run);
      goTo(pathOf(run));
    });
  switch (standing.type) {
    case 'later':
      return null;
    case 'differs':
      return <LinkRefusal why={DUEL_LINK.differs(standing)}>{goOn}</LinkRefusal>;
    case 'forged':
      return <LinkRefusal why={DUEL_LINK.forged()}>{goOn}</LinkRefusal>;
    case 'new':
      return (
        <Notice
          icon={Swords}
          title={DUEL_LINK.invited({ seat: sent.setup.seat ?? 'agency' })}
          actions={
            <>
              <Button kind="primary" onClick={accept}>
                {DUEL_LINK.accept()}
              </Button>
              <HomeButton />
            </>
          }
        >
          {sent.setup.name && (
            <h2>
              <bdi>{sent.setup.name}</bdi>
            </h2>
          )}
          <p>{NEW_DUEL.line()}</p>
          <Quiet>{SENDING.trust()}</Quiet>
        </Notice>
      );
    default:
      return (
        <Notice
          icon={Swords}
          title={DUEL_LINK[standing.type].title()}
          actions={
            <>
              {goOn}
              <HomeButton />
            </>
          }
        >
          <p>{DUEL_LINK[standing.type].line()}</p>
        </Notice>
      );
  }
}
