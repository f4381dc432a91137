import { Link, Plus, Repeat } from 'lucide-react';
import { countryInText } from '../../../../language/countries';
import { GAME_WORDS } from '../../../../language/games';
import { addressOf } from '../../../../platform/route';
import { EndActions } from '../../../../shell/EndActions';
import { GameMenu } from '../../../../shell/GameMenu';
import { useSession } from '../../../../shell/session';
import { copyAndTell } from '../../../../shell/sharing/copy';
import { COPIED } from '../../../../shell/sharing/words';
import { Button } from '../../../../ui/Button';
import { BarTitle, Caption, Screen } from '../../../../ui/layout';
import { COMMON } from '../../../../ui/words';
import { otherSeat, ROUNDS, SEATS } from '../../data/duel';
import { linkTo } from '../../duelLinks';
import { winnerOf } from '../../rules';
import type { GameRun } from '../../rules/aftermath';
import { isDuel, roundsPlayed, type Duel } from '../../rules/duel/rounds';
import { deedText } from '../../words/deeds';
import { KIND_WORDS, moveText, SEAT_NAMES } from '../../words/duel';
import { ENDING_WORDS } from '../../words/names';
import styles from '../duel/duel.module.css';
import { useBeginDuel } from '../duel/useBeginDuel';
import { DUEL_END, SENDING } from '../duel/words';
import { useFinishedRun } from '../hooks';
import { Reveal } from './Reveal';

/** What each seat did in the round of a day. */
function Secrets({ log, state, day }: { log: GameRun['log']; state: Duel; day: number }) {
  const round = Math.max(1, roundsPlayed({ day }));
  const deeds = {
    agency: log.flatMap(
      ({ tick, command }) => (tick === (round - 1) * ROUNDS.days && deedText(command)) || [],
    ),
    disease: state.truth.rival.moves.filter((move) => move.round === round).map(moveText),
  };
  return (
    <div className={styles.secrets}>
      <h2>{DUEL_END.round({ round })}</h2>
      {SEATS.map((seat) => (
        <div key={seat}>
          <Caption>{SEAT_NAMES[seat]()}</Caption>
          {(deeds[seat].length > 0 ? [...new Set(deeds[seat])] : [DUEL_END.nothing()]).map(
            (text) => (
              <p key={text}>{text}</p>
            ),
          )}
        </div>
      ))}
    </div>
  );
}

export function DuelEnd() {
  const run = useFinishedRun();
  const { newGame } = useSession();
  const begin = useBeginDuel();
  const state = run?.state;
  if (!run || !state?.ending || !isDuel(state)) return null;

  const { seat, against } = state.duel;
  const route = against === 'link' && linkTo(run);
  const bar = (
    <>
      <GameMenu />
      <BarTitle>
        <h2>{DUEL_END.won({ seat: winnerOf(state) ?? seat })}</h2>
      </BarTitle>
    </>
  );
  return (
    <Screen title={GAME_WORDS.containment.title()} bar={bar} className={styles.end}>
      <p>
        {DUEL_END.how({
          ending: ENDING_WORDS[state.ending].title(),
          round: roundsPlayed(state),
          kind: KIND_WORDS[state.truth.rival.kind].name(),
          place: countryInText(state.origin),
        })}
      </p>
      <EndActions>
        {route && (
          <Button
            kind="primary"
            icon={Link}
            onClick={() => copyAndTell(addressOf(route), COPIED.link())}
          >
            {SENDING.ending()}
          </Button>
        )}
        <Button
          kind={route ? 'plain' : 'primary'}
          icon={Repeat}
          onClick={() => begin({ seat: otherSeat(seat), against, name: run.setup.name })}
        >
          {DUEL_END.rematch()}
        </Button>
        <Button icon={Plus} onClick={newGame}>
          {COMMON.newGame()}
        </Button>
      </EndActions>
      <Reveal state={state} notesOn={(day) => <Secrets log={run.log} state={state} day={day} />} />
    </Screen>
  );
}
