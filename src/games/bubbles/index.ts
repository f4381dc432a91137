import type { Game } from '../../shell/game';
import { TICKS_PER_SECOND } from './data/balance';
import { dailyBoard } from './rules/generate';
import type { Command, Setup, State } from './rules/schemas';
import { Board } from './view/Board';
import { Help } from './view/Help';
import { Play } from './view/play/Play';
import { recordsFormat, recordWin } from './records';
import { Start } from './view/Start';
import { draftFormat, levelFormat, limitsFormat } from './formats';
import { wordedRules } from './words';

export default {
  title: 'Bubbles',
  rules: wordedRules,
  tickMs: 1000 / TICKS_PER_SECOND,
  Start,
  Play,
  replay: { Board },
  Help,
  formats: [levelFormat, draftFormat, limitsFormat, recordsFormat],
  dailySetup: (random) => ({ name: 'Dish of the day', board: dailyBoard(random) }),
  setupToShare: (setup) => ({ ...setup, isDraft: undefined }),
  onFinish(run, marks) {
    if (marks.length === 0 && !run.state.lostTo) void recordWin(run);
  },
} satisfies Game<Setup, State, Command>;
