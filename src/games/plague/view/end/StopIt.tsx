import { Link, ShieldPlus } from 'lucide-react';
import { HANDED_AS } from '../../../../engine/handedDisease';
import { APP } from '../../../../formats/files';
import { routeTo } from '../../../../formats/link';
import { addressOf, goTo } from '../../../../platform/route';
import { copyAndTell } from '../../../../shell/sharing/copy';
import { COPIED } from '../../../../shell/sharing/words';
import { Button } from '../../../../ui/Button';
import { Row } from '../../../../ui/layout';
import { waitForPause } from '../../../../ui/waitForPause';
import type { State } from '../../rules/core/state';
import { handedOver } from '../../words/handedOver';
import { diseaseName } from '../../words/name';
import { STOP_IT } from './words';

/** Hands the disease to Containment, by the same link that a friend would get. */
export function StopIt({ state }: { state: State }) {
  const name = diseaseName(state.disease.name);
  const data = handedOver(state);
  const route = data && routeTo({ app: APP, ...HANDED_AS, name, data });
  if (!route) return null;
  const dare = () => copyAndTell(STOP_IT.dare({ name, link: addressOf(route) }), COPIED.link());
  return (
    <Row ref={waitForPause}>
      <Button icon={ShieldPlus} onClick={() => goTo(route)}>
        {STOP_IT.now()}
      </Button>
      <Button kind="quiet" icon={Link} onClick={dare}>
        {STOP_IT.send()}
      </Button>
    </Row>
  );
}
