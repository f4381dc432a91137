import { Landmark } from 'lucide-react';
import { useEffect, useRef } from 'react';
import { countryInText, countryName } from '../../../../language/countries';
import { playSound } from '../../../../platform/sound';
import { useClock } from '../../../../shell/hooks';
import { DaysLeft } from '../../../../ui/Countdown';
import { Deadlines } from '../../../../ui/map/Deadlines';
import { Space } from '../../../../ui/text';
import type { CrisisId } from '../../data/crises';
import type { Crisis } from '../../rules/state';
import { openCrises } from '../../rules/story/crises';
import { CRISIS_WORDS } from '../../words/crises';
import { teamName, TEMPER_WORDS } from '../../words/story';
import { useAllKnown } from '../hooks';
import styles from './story.module.css';
import { CRISIS } from './words';

const nameOf = ({ id }: Crisis) => CRISIS_WORDS[id][0]();

/** The crises on the map. A new one slows a fast clock, or its days would be gone in a moment. */
export function CrisisMarks({ open, onOpen }: { open?: CrisisId; onOpen(crisis: Crisis): void }) {
  const known = useAllKnown();
  const { setSpeed } = useClock();
  const { day, crises, ending } = known;
  const seen = useRef(crises.length);
  useEffect(() => {
    if (crises.length > seen.current) {
      setSpeed(1);
      playSound('bad');
    }
    seen.current = crises.length;
  }, [crises.length, setSpeed]);

  const deadlines = (ending ? [] : openCrises(known)).map((crisis) => ({
    ...crisis,
    name: nameOf(crisis),
    label: CRISIS.onMap({
      name: nameOf(crisis),
      place: countryInText(crisis.country),
      days: crisis.due - day,
    }),
    isOpen: crisis.id === open,
    isAnswered: crisis.team !== null,
    onOpen: () => onOpen(crisis),
  }));
  return <Deadlines deadlines={deadlines} today={day} />;
}

/** The same as a list, with the governments that are having their way. */
export function Needs({
  onOpen,
  onSelect,
}: {
  onOpen(crisis: Crisis): void;
  onSelect(country: number): void;
}) {
  const known = useAllKnown();
  const crises = openCrises(known);
  const governments = known.agency.governments.filter(({ yieldsUntil }) => yieldsUntil === null);
  if (known.ending || crises.length + governments.length === 0) return null;
  return (
    <div role="group" aria-label={CRISIS.needsYou()} className={styles.needs}>
      {crises.map((crisis) => (
        <button
          key={crisis.id}
          type="button"
          data-answered={crisis.team !== null}
          onClick={() => onOpen(crisis)}
        >
          <DaysLeft day={crisis.day} due={crisis.due} today={known.day} />
          <b>{nameOf(crisis)}</b>
          <Space />
          <small>
            {crisis.team === null
              ? countryName(crisis.country)
              : CRISIS.teamComing({ name: teamName(crisis.team) })}
          </small>
        </button>
      ))}
      {governments.map(({ country, temper }) => (
        <button key={country} type="button" onClick={() => onSelect(country)}>
          <Landmark size={22} aria-hidden />
          <b>{countryName(country)}</b>
          <Space />
          <small>{TEMPER_WORDS[temper].name()}</small>
        </button>
      ))}
    </div>
  );
}
