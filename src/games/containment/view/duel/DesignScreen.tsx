import * as v from 'valibot';
import { countryInText } from '../../../../language/countries';
import { GAME_WORDS } from '../../../../language/games';
import { Button } from '../../../../ui/Button';
import { Select } from '../../../../ui/fields';
import { Card, Screen } from '../../../../ui/layout';
import { toast } from '../../../../ui/toast';
import { useLasting } from '../../../../ui/useLasting';
import { COUNTRY_IDS } from '../../../../world/countries';
import { KIND_IDS } from '../../data/diseases';
import { zeros } from '../../rules/model/places';
import { country } from '../../rules/schemas';
import { KIND_WORDS } from '../../words/duel';
import { useSend } from '../hooks';
import orders from '../orders/orders.module.css';
import screen from '../screen.module.css';
import { Option } from '../story/ChoiceButton';
import { countryOptions } from './countryOptions';
import styles from './duel.module.css';
import { DuelBar } from './DuelBar';
import { TrueMap } from './TrueMap';
import { DISEASE } from './words';

const NOBODY = zeros();
const NOWHERE = -1;
const designSchema = v.object({
  kind: v.optional(v.picklist(KIND_IDS)),
  origin: v.optional(country),
});

export function DesignScreen() {
  const send = useSend();
  const [{ kind, origin }, setDesign] = useLasting('duel design', designSchema, {});
  const isReady = kind !== undefined && origin !== undefined;
  const begin = () =>
    isReady
      ? send({ type: 'design', seat: 'disease', kind, origin: COUNTRY_IDS[origin] })
      : toast(DISEASE.chooseFirst(), 'problem');
  const setOrigin = (at: number) => setDesign({ kind, origin: at === NOWHERE ? undefined : at });
  return (
    <Screen
      title={GAME_WORDS.containment.title()}
      bar={<DuelBar seat="disease" day={0} />}
      className={screen.play}
    >
      <div className={screen.map}>
        <TrueMap infected={NOBODY} chosen={origin} onSelect={setOrigin} />
      </div>
      <Card aria-label={DISEASE.design()} className={screen.panel}>
        <div className={styles.desk}>
          <h2>{DISEASE.whatAreYou()}</h2>
          <div className={styles.options}>
            {KIND_IDS.map((id) => (
              <Option
                key={id}
                label={KIND_WORDS[id].name()}
                aria-pressed={id === kind}
                onClick={() => setDesign({ kind: id, origin })}
              >
                <span>{KIND_WORDS[id].line()}</span>
              </Option>
            ))}
          </div>
          <Select
            label={DISEASE.origin()}
            options={[{ value: NOWHERE, label: DISEASE.nowhere }, ...countryOptions()]}
            value={origin ?? NOWHERE}
            onChange={setOrigin}
          />
        </div>
        <div className={orders.footer}>
          <Button kind="primary" aria-disabled={!isReady} onClick={begin}>
            {isReady ? DISEASE.release({ place: countryInText(origin) }) : DISEASE.chooseFirst()}
          </Button>
        </div>
      </Card>
    </Screen>
  );
}
