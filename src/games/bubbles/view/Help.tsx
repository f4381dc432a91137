import { KeyTable, type KeyRow } from '../../../ui/KeyTable';
import { CONTROLS } from '../../../ui/words';
import { Legend } from './Legend';
import { HELP } from './words';

const KEYS: KeyRow[] = [
  [HELP.leftRight, HELP.aim],
  [HELP.up, HELP.aimStraightUp],
  [CONTROLS.spaceKey, HELP.fire],
  ['R N', HELP.afterEndRetry],
  [HELP.arrowsSpace, HELP.designerChooseCell],
  [HELP.deleteU, HELP.designerEraseUndo],
];

export const Help = () => (
  <>
    <p>{HELP.clearEveryColoured()}</p>
    <p>{HELP.tapFirePoint()}</p>
    <h3>{HELP.specials()}</h3>
    <p>{HELP.landShotBeside()}</p>
    <Legend />
    <h3>{HELP.starsAndPoints()}</h3>
    <p>{HELP.starsGoShots()}</p>
    <KeyTable rows={KEYS} />
  </>
);
