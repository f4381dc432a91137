import { playBot } from '../../src/engine/bot';
import { parse } from '../../src/engine/parse';
import { startRun } from '../../src/engine/run';
import { BOTS as AGENCY_BOTS } from '../../src/games/containment/bots';
import { wordedRules as containment } from '../../src/games/containment/words';
import { wordedRules as plague } from '../../src/games/plague/words';
import { slotKey } from '../../src/saves/slots';
import { begin, botUntil, finish } from '../../tests/games/plague/play';
import { openRun } from '../../tools/bench/page';
import { recordedRun } from '../../tests/fixtureFiles';
import { duelControlsOf } from '../containment/duelControls';
import { fromMenu } from '../keeping/support';

const disease = () => begin({ edition: 3, origin: 'IND', difficulty: 'casual' });

function agency(days?) {
  const setup = parse(containment.schemas.setup, { edition: 2 }, '');
  return playBot(containment, startRun(containment, 'words', setup), AGENCY_BOTS.planner, days);
}

/** As a player left it who had paused, so that no day passes before the look. */
export async function openPaused(page, rules, run) {
  await page.addInitScript(
    ([key, seed]) => localStorage.setItem(`patient-zero/paused/${key}`, JSON.stringify(seed)),
    [slotKey(rules.id, 'own'), run.seed],
  );
  await openRun(page, '', rules, run);
}

const at = (route) => (page) => page.goto(`#/${route}`);
const press = (name) => (page) => page.getByRole('button', { name }).first().click();
const key = (code) => (page) => page.keyboard.press(code);
const plagueUnderWay = (page) => openPaused(page, plague, botUntil(disease(), 'adaptive', 230));
const containmentUnderWay = (page) => openPaused(page, containment, agency(90));

/** The main screens, each with the steps that reach it in English. A reload keeps them. */
export const SCREENS = {
  home: [at('')],
  settings: [at(''), press('Settings')],
  saves: [plagueUnderWay, at('saves')],
  'plague start': [at('plague?seed=words'), press(/^More/)],
  'plague map': [plagueUnderWay],
  'plague tree': [plagueUnderWay, key('e')],
  'plague cure': [plagueUnderWay, key('r')],
  'plague result': [(page) => openRun(page, '', plague, finish(disease(), 'adaptive'))],
  'containment start': [at('containment')],
  'containment desk': [containmentUnderWay],
  'containment result': [(page) => openRun(page, '', containment, agency())],
  duel: [(page) => duelControlsOf(page).begin('words'), (page) => duelControlsOf(page).design()],
  lab: [at('lab')],
  lesson: [at('lab?lesson=2')],
  worksheet: [at('lab?lesson=2&view=worksheet')],
  response: [at('response?seed=words'), press(/^(Play|Begin|Start)/)],
  outbreak: [at('outbreak?seed=words')],
  hivolts: [at('hivolts?seed=words'), press(/^Play$/)],
  'bubbles levels': [at('bubbles')],
  bubbles: [at('bubbles'), press(/First culture/)],
  help: [containmentUnderWay, (page) => fromMenu(page, 'Rules and keys')],
  replay: [(page) => page.goto(recordedRun('plague').link)],
};
