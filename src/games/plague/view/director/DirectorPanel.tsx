import { Warehouse } from 'lucide-react';
import { memo, useEffect } from 'react';
import { countryInText } from '../../../../language/countries';
import { playSound } from '../../../../platform/sound';
import { Caption, Card } from '../../../../ui/layout';
import { Space } from '../../../../ui/text';
import type { DirectorId } from '../../data/director';
import { worldAlarm } from '../../rules/director/alarm';
import { pendingIntents } from '../../rules/director/knowledge';
import { DIRECTOR_WORDS, intentTitle } from '../../words/director';
import { useWholeGlance } from '../hooks';
import { AlarmMeter } from './AlarmMeter';
import { Countdown, DaysLeft } from '../../../../ui/Countdown';
import styles from './director.module.css';
import { Face } from './Face';
import { lineOf, siegeText, stakeText } from './texts';
import type { Answerer } from './useAnswering';
import { DIRECTOR_PANEL } from './words';

interface Props {
  id: DirectorId;
  answerer: Answerer;
  onShowTrait: (trait: string) => void;
}

/** The opponent: who they are, what they intend, and the bunkers that they hold. */
export const DirectorPanel = memo(function DirectorPanel({ id, answerer, onShowTrait }: Props) {
  const state = useWholeGlance('plays');
  const { name, habit } = DIRECTOR_WORDS[id];
  const { day } = state.world;
  const made = state.director.intents.length;
  useEffect(() => playSound('warning'), [made]);
  return (
    <Card aria-label={DIRECTOR_PANEL.director()} className={styles.panel} data-covers-map>
      <div className={styles.person}>
        <Face id={id} />
        <Caption>{DIRECTOR_PANEL.caption({ name: name(), habit: habit() })}</Caption>
        <b>{lineOf(state, id)}</b>
      </div>
      {pendingIntents(state).map((intent) => {
        const [title, stake] = [intentTitle(intent), stakeText(state, intent)];
        return (
          <button
            key={intent.id}
            aria-label={DIRECTOR_PANEL.inDays({ title, stake, days: intent.due - day })}
            aria-pressed={intent.id === answerer.intent?.id}
            data-answered={intent.answer?.succeeded}
            onClick={() => answerer.open(intent)}
          >
            <DaysLeft day={intent.day} due={intent.due} today={day} />
            <b>{title}</b>
            <small>{intent.answer?.succeeded ? DIRECTOR_PANEL.tried() : stake}</small>
          </button>
        );
      })}
      {state.labs.bunkers?.map(
        ({ country, strength, weakness }) =>
          strength > 0 &&
          weakness && (
            <button key={country} className={styles.bunker} onClick={() => onShowTrait(weakness)}>
              <Countdown left={strength}>
                <Warehouse size={15} />
              </Countdown>
              <b>{DIRECTOR_PANEL.bunker({ place: countryInText(country) })}</b>
              <Space />
              <small>{siegeText(state, country)}</small>
            </button>
          ),
      )}
      <AlarmMeter alarm={worldAlarm(state)} />
    </Card>
  );
});
