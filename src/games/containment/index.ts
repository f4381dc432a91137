import { GAME_WORDS } from '../../language/games';
import { updateSingleton } from '../../saves/items';
import type { Game } from '../../shell/game';
import { DAY_MS } from './data/balance';
import { SEATS } from './data/duel';
import { diseaseFormat, draftFormat, optionsFormat, recordsFormat } from './formats';
import { workFormat } from './lab/work';
import { addToRecords } from './rules/records';
import { forNewGame, type Command, type Setup } from './rules/setup';
import type { State } from './rules/state';
import { Brief } from './view/Brief';
import { DuelLink } from './view/duel/DuelLink';
import { GameScreen } from './view/GameScreen';
import { Help, Settings } from './view/Help';
import { TimeLapse } from './view/map/TimeLapse';
import { Start } from './view/start/Start';
import { startAnalyst } from './view/useAnalysis';
import { wordedRules } from './words';
import { briefOf, deedText } from './words/deeds';

const containment: Game<Setup, State, Command> = {
  title: GAME_WORDS.containment.title,
  rules: wordedRules,
  tickMs: DAY_MS,
  Start,
  GameScreen,
  replay: { TimeLapse },
  Brief,
  DuelLink,
  teaching: {
    startCoach: startAnalyst,
    describe: deedText,
    brief: briefOf,
  },
  Help,
  Settings,
  formats: [workFormat, recordsFormat, optionsFormat, diseaseFormat, draftFormat],
  dailySetup: () => forNewGame({}),
  onFinish({ setup, state }, marks) {
    const { duel } = state;
    const seats = duel?.against === 'device' ? SEATS : duel ? [duel.seat] : [];
    void updateSingleton(optionsFormat, ({ guide, guided = [] }) => ({
      guide: guide && duel !== null,
      guided: [...new Set([...guided, ...seats])],
    }));
    if (marks.length === 0)
      void updateSingleton(recordsFormat, (records) => addToRecords(records, setup, state));
  },
};

export default containment;
