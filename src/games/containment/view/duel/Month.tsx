import { ArrowRight } from 'lucide-react';
import type { ReactNode } from 'react';
import { GAME_WORDS } from '../../../../language/games';
import { GameMenu } from '../../../../shell/GameMenu';
import { useAdvance, usePlayback } from '../../../../shell/replay/usePlayback';
import { Button } from '../../../../ui/Button';
import { BarTitle, Screen } from '../../../../ui/layout';
import { usePrefersStillness } from '../../../../ui/useMedia';
import { waitForPause } from '../../../../ui/waitForPause';
import { COMMON } from '../../../../ui/words';
import { REPORTS } from '../../data/balance';
import { ROUNDS, type Seat } from '../../data/duel';
import type { Clue } from '../../rules/duel/moves';
import { landingOf, roundOf } from '../../rules/duel/rounds';
import type { Move } from '../../rules/duel/schema';
import { moveText } from '../../words/duel';
import { newsText, toneOf } from '../../words/news';
import { useAllKnown, useDiseaseView } from '../hooks';
import { Frame } from '../map/TimeLapse';
import { pendingClues } from './clues';
import styles from './duel.module.css';
import { MONTH } from './words';

const DAYS_A_SECOND = 9;

interface Line {
  day: number;
  text: string;
  tone?: 'good' | 'bad';
}

const lineOf =
  (seat: Seat) =>
  (move: Clue): Line => ({
    day: landingOf(move),
    text: moveText(move),
    tone:
      move.outcome === 'nothing'
        ? undefined
        : (move.outcome === 'landed') === (seat === 'disease')
          ? 'good'
          : 'bad',
  });

interface Props {
  today: number;
  lines: Line[];
  closing?: string;
  frameAt(index: number, day: number): ReactNode;
  onDone(): void;
}

function Playing({ today, lines, closing, frameAt, onDone }: Props) {
  const first = today - ROUNDS.days;
  const playback = usePlayback(today, usePrefersStillness() ? today : first, DAYS_A_SECOND);
  useAdvance(playback, today, playback.isPlaying, DAYS_A_SECOND / REPORTS.daysPerFrame);
  const index = Math.floor(playback.position / REPORTS.daysPerFrame);
  const ofMonth = lines.filter(({ day }) => day > first).sort((a, b) => a.day - b.day);
  const round = roundOf({ day: today });
  const bar = (
    <>
      <GameMenu />
      <BarTitle>{MONTH.title({ round: round - 1 })}</BarTitle>
      <Button ref={waitForPause} kind="primary" icon={ArrowRight} onClick={onDone}>
        {MONTH.plan({ round })}
      </Button>
    </>
  );
  return (
    <Screen title={GAME_WORDS.containment.title()} bar={bar} className={styles.month}>
      {frameAt(index, index * REPORTS.daysPerFrame)}
      {/* Focusable, so that a long month can be scrolled by keyboard. */}
      <ul aria-live="polite" tabIndex={0}>
        {ofMonth
          .filter(({ day }) => day <= playback.position)
          .map(({ text, tone }) => (
            <li key={text} data-tone={tone}>
              {text}
            </li>
          ))}
        {!playback.isPlaying && <li>{closing ?? (ofMonth.length === 0 && MONTH.quiet())}</li>}
      </ul>
    </Screen>
  );
}

function AgencysMonth({ onDone }: { onDone(): void }) {
  const known = useAllKnown();
  const { day, news, clues, charts } = known;
  const told = news.flatMap((it) =>
    toneOf(it)
      ? { day: it.day, text: COMMON.sentence({ headline: newsText(it, known) }), tone: toneOf(it) }
      : [],
  );
  const count = pendingClues(known).length;
  return (
    <Playing
      today={day}
      lines={[...told, ...clues.filter(({ outcome }) => outcome).map(lineOf('agency'))]}
      closing={count > 0 ? MONTH.clues({ count }) : undefined}
      frameAt={(index, on) => (
        <Frame view="reported" day={on} codes={charts[index].rate} {...charts[index]} />
      )}
      onDone={onDone}
    />
  );
}

function DiseasesMonth({ onDone }: { onDone(): void }) {
  const { day, rival, charts } = useDiseaseView();
  function lineFor(move: Move): Line {
    const line = lineOf('disease')(move);
    const hasDrawn = move.isBluff && rival.sight.teams.includes(move.country);
    return hasDrawn ? { ...line, text: MONTH.drewATeam({ move: line.text }), tone: 'good' } : line;
  }
  return (
    <Playing
      today={day}
      lines={rival.moves.filter(({ outcome }) => outcome).map(lineFor)}
      closing={rival.moves.some(({ outcome }) => !outcome) ? MONTH.onItsWay() : undefined}
      frameAt={(index, on) => (
        <Frame view="true" day={on} codes={charts[index].onsets} {...charts[index]} />
      )}
      onDone={onDone}
    />
  );
}

/** The last month, played out as a seat may see it. */
export const Month = ({ seat, onDone }: { seat: Seat; onDone(): void }) =>
  seat === 'agency' ? <AgencysMonth onDone={onDone} /> : <DiseasesMonth onDone={onDone} />;
