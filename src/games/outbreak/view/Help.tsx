import { KeyTable, type KeyRow } from '../../../ui/KeyTable';
import { CONTROLS } from '../../../ui/words';
import { HELP } from './words';

const KEYS: KeyRow[] = [
  [CONTROLS.spaceKey, HELP.startOrPause],
  ['N', HELP.singleStep],
  ['R', HELP.resetTheField],
  ['1 2 3 4 5', HELP.panPeopleZombies],
  ['B', HELP.brushSize],
  [HELP.arrows, HELP.moveCursorShift],
  ['Enter', HELP.paintCursor],
  ['+ −', HELP.zoom],
];

export function Help() {
  return (
    <>
      <p>{HELP.watchTinkerAsk()}</p>
      <h3>{HELP.aTurn()}</h3>
      <ol>
        <li>{HELP.everyoneMovesMost()}</li>
        <li>{HELP.eachZombieBeside()}</li>
        <li>{HELP.personNoZombie()}</li>
      </ol>
      <p>{HELP.redStainMarks()}</p>
      <h3>{HELP.painting()}</h3>
      <p>{HELP.pickBrushDrag()}</p>
      <KeyTable rows={KEYS} />
    </>
  );
}
