import { GAME_WORDS } from '../../language/games';
import { updateSingleton, viewOf } from '../../saves/items';
import type { Game } from '../../shell/game';
import { later } from '../../ui/later';
import { COUNTRIES } from '../../world/countries';
import { NEWEST } from './data/editions';
import { PATHOGEN_IDS } from './data/pathogens';
import { draftFormat, optionsFormat, recordsFormat, scenarioFormat } from './formats';
import { addToRecords } from './records/records';
import type { Command } from './rules/core/command';
import type { Setup } from './rules/core/setup';
import type { State } from './rules/core/state';
import { ripeBubble } from './rules/disease/bubbles';
import { Help } from './view/Help';
import { GameScreen } from './view/screens';
import { Settings } from './view/Settings';
import { SetupBrief } from './view/start/SetupBrief';
import { Start } from './view/start/Start';
import { startAnalyst } from './view/startAnalyst';
import { wordedRules } from './words';
import { briefOf, moveText } from './words/moves';

/** A daily challenge never starts on a speck of an island. */
const DAILY_ORIGINS = COUNTRIES.filter(({ population }) => population >= 20_000_000);

const plague: Game<Setup, State, Command> = {
  title: GAME_WORDS.plague.title,
  rules: wordedRules,
  tickMs: 1000,
  Start,
  GameScreen,
  replay: { TimeLapse: later(async () => (await import('./view/map/TimeLapse')).TimeLapse) },
  Brief: SetupBrief,
  pictureOf: async (state) => (await import('./view/end/picture')).pictureOf(state),
  teaching: {
    startCoach: startAnalyst,
    describe: moveText,
    brief: briefOf,
  },
  Help,
  Settings,
  formats: [recordsFormat, optionsFormat, scenarioFormat, draftFormat],
  growingLists: [['state', 'history', 'pages']],
  dailySetup: (random) => ({
    edition: NEWEST,
    origin: random.pick(DAILY_ORIGINS).id,
    pathogen: random.pick(PATHOGEN_IDS),
  }),
  upkeep(state) {
    const bubble = viewOf(optionsFormat).shown.get()?.autoCollect && ripeBubble(state);
    return bubble ? { type: 'pop', bubble: bubble.id } : undefined;
  },
  onFinish({ setup, state }, marks) {
    // The guide is for the first game only.
    void updateSingleton(optionsFormat, (options) => ({ ...options, guide: false }));
    if (marks.length === 0)
      void updateSingleton(recordsFormat, (records) => addToRecords(records, setup, state));
  },
};

export default plague;
