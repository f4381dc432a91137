import type { Game } from '../../shell/game';
import type { Command, Setup } from './rules/input';
import type { State } from './rules/state';
import { Board } from './view/Board';
import { Help } from './view/Help';
import { Play } from './view/Play';
import { recordRun, recordsFormat } from './records';
import { Start } from './view/Start';
import { wordedRules } from './words';

const game: Game<Setup, State, Command> = {
  title: 'Response',
  rules: wordedRules,
  Start,
  Play,
  replay: { Board },
  Help,
  formats: [recordsFormat],
  dailySetup: () => ({ rules: 'standard', difficulty: 'normal', players: 2 }),
  onFinish: ({ state }, marks) => marks.length === 0 && recordRun(state),
};

export default game;
