import { Landmark } from 'lucide-react';
import { useEffect, useEffectEvent, useRef } from 'react';
import { countryInText, countryName } from '../../../../language/countries';
import { dotted } from '../../../../language/format';
import { playSound } from '../../../../platform/sound';
import { useClock } from '../../../../shell/hooks';
import { DaysLeft } from '../../../../ui/Countdown';
import { Deadlines } from '../../../../ui/map/Deadlines';
import { Space } from '../../../../ui/text';
import type { CrisisId } from '../../data/crises';
import { landingOf } from '../../rules/duel/rounds';
import type { Crisis } from '../../rules/state';
import { openCrises, unanswered } from '../../rules/story/crises';
import { CRISIS_WORDS } from '../../words/crises';
import { CLUE_WORDS, CLUES } from '../../words/duel';
import { teamName, TEMPER_WORDS } from '../../words/story';
import { deadlineOf, isGuarded, pendingClues } from '../duel/clues';
import { useAllKnown } from '../hooks';
import styles from './story.module.css';
import { CRISIS } from './words';

interface Props {
  onOpen(crisis: Crisis): void;
  onSelect(country: number): void;
}

const nameOf = ({ id }: Crisis) => CRISIS_WORDS[id][0]();

/** The crises on the map. A fast clock slows until they are answered, or their days would be gone in a moment. */
export function CrisisMarks({ open, onOpen, onSelect }: Props & { open?: CrisisId }) {
  const known = useAllKnown();
  const { speed, setSpeed } = useClock();
  const { day, crises, ending } = known;
  const isWaiting = unanswered(known).length > 0;
  const seen = useRef(crises.length);
  const speedBefore = useRef(1);
  const follow = useEffectEvent(() => {
    if (crises.length > seen.current) {
      speedBefore.current = Math.max(speed, speedBefore.current);
      setSpeed(1);
      playSound('warning');
    } else if (!isWaiting) {
      if (speed === 1) setSpeed(speedBefore.current);
      speedBefore.current = 1;
    }
    seen.current = crises.length;
  });
  useEffect(() => follow(), [crises.length, isWaiting]);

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
  const clues = pendingClues(known).map((clue) => ({
    ...deadlineOf(clue),
    name: CLUE_WORDS[clue.type].name(),
    label: CRISIS.onMap({
      name: CLUE_WORDS[clue.type].name(),
      place: countryInText(clue.country),
      days: landingOf(clue) - day,
    }),
    isOpen: false,
    isAnswered: isGuarded(known, clue),
    colour: 'var(--variant)',
    onOpen: () => onSelect(clue.country),
  }));
  return <Deadlines deadlines={[...deadlines, ...clues]} today={day} />;
}

/** The same as a list, with the governments that are having their way. */
export function Needs({ onOpen, onSelect }: Props) {
  const known = useAllKnown();
  const crises = openCrises(known);
  const clues = pendingClues(known);
  const governments = known.agency.governments.filter(({ yieldsUntil }) => yieldsUntil === null);
  if (known.ending || crises.length + clues.length + governments.length === 0) return null;
  return (
    <div role="group" aria-label={CRISIS.needsYou()} className={styles.needs}>
      {clues.map((clue) => (
        <button
          key={clue.country}
          type="button"
          data-clue
          data-answered={isGuarded(known, clue)}
          onClick={() => onSelect(clue.country)}
        >
          <DaysLeft day={deadlineOf(clue).day} due={landingOf(clue)} today={known.day} />
          <b>{CLUE_WORDS[clue.type].name()}</b>
          <Space />
          <small>
            {dotted(countryName(clue.country), isGuarded(known, clue) && CLUES.guarded())}
          </small>
        </button>
      ))}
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
