import { playSound } from '../../../../platform/sound';
import { Dialog } from '../../../../ui/Dialog';
import { Quiet, Stack } from '../../../../ui/layout';
import { waitForPause } from '../../../../ui/waitForPause';
import { ADAPTATION_WORDS } from '../../words/adaptations';
import { useEdition, useSend } from '../hooks';
import { tradeOffLines } from '../words';
import styles from './situation.module.css';

const OCCASIONS = {
  abroad: 'It has seen a little of the world.',
  discovered: 'It knows that it is being hunted.',
  widespread: 'It has had billions of chances to improve.',
  deadly: 'It has a taste for this now.',
};

export function AdaptDialog({ offer, onClose }: { offer: string[]; onClose: () => void }) {
  const { adaptation } = useEdition();
  const send = useSend();
  const take = (id: string) => send({ type: 'adapt', adaptation: id }) && playSound('good');
  return (
    <Dialog title="Adapt" size="large" onClose={onClose}>
      <Stack>
        <Quiet>
          {OCCASIONS[adaptation[offer[0]].milestone]} Pick one, for good. Each has its price, and
          the offer will wait.
        </Quiet>
        <div ref={waitForPause} className={styles.offer}>
          {offer.map((id) => (
            <button key={id} onClick={() => take(id)}>
              <b>{ADAPTATION_WORDS[id].name}</b> <small>{ADAPTATION_WORDS[id].description}</small>
              {tradeOffLines(adaptation[id].effects).map(({ label, value, colour }) => (
                <span key={label}>
                  {label} <span style={{ color: colour }}>{value}</span>
                </span>
              ))}
            </button>
          ))}
        </div>
      </Stack>
    </Dialog>
  );
}
