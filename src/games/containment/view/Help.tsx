import { formatShare } from '../../../language/format';
import { updateSingleton } from '../../../saves/items';
import { useSingleton } from '../../../saves/useStored';
import { SETTINGS_DIALOG } from '../../../shell/words';
import { Switch } from '../../../ui/fields';
import { KeyTable, type KeyRow } from '../../../ui/KeyTable';
import { CONTROLS } from '../../../ui/words';
import { VACCINE } from '../data/balance';
import { SEATS } from '../data/duel';
import { optionsFormat } from '../formats';
import { HELP } from './words';

const KEYS: KeyRow[] = [
  [CONTROLS.spaceKey, HELP.pause],
  ['1 2 3 4', HELP.speed],
  ['X', HELP.nextCrisis],
  ['C', HELP.findACountry],
  ['O', HELP.goOrders],
  ['G', HELP.giveDraftedOrder],
  ['S', HELP.sendTeamChosen],
  [HELP.esc, HELP.dropOrderBeing],
  ['A D V T F N', HELP.diseaseVaccineTrust],
  ['M', SETTINGS_DIALOG.mute],
  ['← ↑ → ↓ + −', HELP.moveTheMap],
];

export function Help() {
  return (
    <>
      <p>{HELP.runWorldsHealth({ goal: formatShare(VACCINE.goal, 0) })}</p>
      <h3>{HELP.policy()}</h3>
      <p>{HELP.policyHolds()}</p>
      <ul>
        <li>{HELP.tracing()}</li>
        <li>{HELP.distancing()}</li>
        <li>{HELP.travel()}</li>
      </ul>
      <h3>{HELP.crises()}</h3>
      <p>{HELP.crisesCount()}</p>
      <h3>{HELP.governments()}</h3>
      <p>{HELP.governmentsAnswer()}</p>
      <h3>{HELP.duel()}</h3>
      <p>{HELP.duelIs()}</p>
      <h3>{HELP.seeOnlyReports()}</h3>
      <p>{HELP.theyComeDays()}</p>
      <p>{HELP.gameNotForecast()}</p>
      <KeyTable rows={KEYS} />
    </>
  );
}

export function Settings() {
  const options = useSingleton(optionsFormat);
  return (
    <Switch
      label={HELP.guideFirstMoves()}
      checked={options?.guide ?? true}
      onChange={(guide) =>
        void updateSingleton(optionsFormat, () => ({ guide, guided: guide ? [] : [...SEATS] }))
      }
    />
  );
}
