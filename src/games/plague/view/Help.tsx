import { SETTINGS_DIALOG } from '../../../shell/words';
import { KeyTable, type KeyRow } from '../../../ui/KeyTable';
import { Entry, Rich } from '../../../ui/text';
import { PATHOGEN_IDS } from '../data/pathogens';
import { SHARED_PLAY_WORDS } from '../words/plays';
import { PATHOGEN_WORDS } from '../words/setups';
import { SPECIAL_WORDS } from '../words/specials';
import { HELP } from './words';

const KEYS: KeyRow[] = [
  [HELP.spaceP, HELP.pause],
  ['1 2 3 4', HELP.normalSpeed],
  ['B', HELP.popOldestBubble],
  ['E', HELP.openCloseMutation],
  ['← ↑ → ↓ V', HELP.treeChooseTrait],
  ['I', HELP.nextIntent],
  ['A S D F X', HELP.aimCarrierGathering],
  ['[ ] Enter Esc', HELP.whileAimingNext],
  ['C R W G N', HELP.countriesCureResearch],
  ['L', HELP.mapLayers],
  ['M', SETTINGS_DIALOG.mute],

  ['← ↑ → ↓ + −', HELP.panAndZoom],
];

export function Help() {
  return (
    <>
      <p>{HELP.diseaseKillEveryone()}</p>
      <h3>{HELP.spendDna()}</h3>
      <p>{HELP.dnaTricklesRed()}</p>
      <h3>{HELP.threeNumbers()}</h3>
      <ul>
        <li>
          <Rich message={HELP.infectivityHowFast} />
        </li>
        <li>
          <Rich message={HELP.severityEarnsDna} />
        </li>
        <li>
          <Rich message={HELP.lethalityKillsToo} />
        </li>
      </ul>
      <h3>{HELP.readTheMap()}</h3>
      <p>{HELP.townsLightsWhite()}</p>
      <h3>{HELP.theDirector()}</h3>
      <p>{HELP.intents()}</p>
      <p>{HELP.siege()}</p>
      <h3>{HELP.readTheWorld()}</h3>
      <p>{HELP.twistAndAdaptations()}</p>
      <h3>{HELP.playMap()}</h3>
      <ul>
        {Object.values(SHARED_PLAY_WORDS).map(({ name, description }) => (
          <li key={name.id}>
            <Entry name={name()} text={description()} />
          </li>
        ))}
      </ul>
      <p>{HELP.symptomsTravelThose()}</p>
      <h3>{HELP.playOwn()}</h3>
      <p>{HELP.eachPathogenFifth()}</p>
      <ul>
        {PATHOGEN_IDS.map((id) => (
          <li key={id}>
            <Rich
              message={HELP.special}
              values={{
                pathogen: PATHOGEN_WORDS[id].name(),
                play: SPECIAL_WORDS[id].name(),
                text: SPECIAL_WORDS[id].description(),
              }}
            />
          </li>
        ))}
      </ul>
      <p>{HELP.zombieMindwormAlso()}</p>
      <h3>{HELP.twoWaysWin()}</h3>
      <p>{HELP.stayQuietUntil()}</p>
      <h3>{HELP.nothingIsHidden()}</h3>
      <p>{HELP.tapCountryWhy()}</p>
      <KeyTable rows={KEYS} />
    </>
  );
}
