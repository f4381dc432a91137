import { countryAtStart, countryInText, countryName } from '../../../language/countries';
import { listOf } from '../../../language/format';
import { sayTerm } from '../../../language/headlines';
import { messages } from '../../../language/messages';
import { TRUST } from '../data/balance';
import { DILEMMAS } from '../data/dilemmas';
import { termsOf } from '../data/editions';
import type { News, State } from '../rules/state';
import { kindOf } from '../rules/story/crises';
import { CRISIS_WORDS } from './crises';
import { DILEMMA_WORDS } from './dilemmas';
import { outcomeText, SHORT_CUT_WORDS, sureText } from './effects';
import { MILESTONE_WORDS, TEMPER_WORDS } from './story';

export const NEWS_WORDS = messages('containment.news', {
  doctorsReportOutbreak: 'Doctors in {place} report an outbreak',
  firstCaseIn: 'First case in {place}',
  firstCaseProbably: 'First case in {place}, probably from {source}',
  teamReached: 'Your team has reached {place}',
  hospitalsFull: 'Hospitals in {place} are full',
  threeWeeksWithout: 'Three weeks without a case in {place}',
  variantSpreadsFaster: 'A variant from {place} spreads faster, and gets round some immunity',
  fundsRunOut: 'Your funds have run out, so every order is weakening',
  governmentsOpenlyDiscussing: 'Governments are openly discussing your successor',
  diseaseNowFairly: 'The disease is now fairly well understood. See its file',
  gaveNoAnswer: 'You gave no answer, which cost {silence, number} trust',
  chosen: '{choice}. {outcome}',
  crisis: 'Crisis in {place}: {name}',
  met: '{name}. Your team was in time: {effect}',
  lapsed: '{name}. Nobody came: {effect}',
  temper: '{country}: {temper}',
  mutated: 'It has mutated: {traits}',
});

export const STAGE_NEWS = messages('containment.stageNews', [
  'A vaccine has been designed. Trials begin',
  'The vaccine works. Factories are being fitted out',
  'The first doses are being given',
]);

export function newsText(news: News, { agency, plague }: Pick<State, 'agency' | 'plague'>): string {
  const { shortCuts } = termsOf(agency);
  switch (news.type) {
    case 'outbreak':
      return NEWS_WORDS.doctorsReportOutbreak({ place: countryInText(news.country) });
    case 'firstCase':
      return news.from === null
        ? NEWS_WORDS.firstCaseIn({ place: countryInText(news.country) })
        : NEWS_WORDS.firstCaseProbably({
            place: countryInText(news.country),
            source: countryInText(news.from),
          });
    case 'arrived':
      return NEWS_WORDS.teamReached({ place: countryInText(news.country) });
    case 'full':
      return NEWS_WORDS.hospitalsFull({ place: countryInText(news.country) });
    case 'clear':
      return NEWS_WORDS.threeWeeksWithout({ place: countryInText(news.country) });
    case 'variant':
      return NEWS_WORDS.variantSpreadsFaster({ place: countryInText(news.country) });
    case 'unpaid':
      return NEWS_WORDS.fundsRunOut();
    case 'distrust':
      return NEWS_WORDS.governmentsOpenlyDiscussing();
    case 'studied':
      return NEWS_WORDS.diseaseNowFairly();
    case 'silence':
      return NEWS_WORDS.gaveNoAnswer({ silence: TRUST.silence });
    case 'stage':
      return STAGE_NEWS[news.stage - 1]();
    case 'rushed':
      return NEWS_WORDS.chosen({
        choice: SHORT_CUT_WORDS[news.stage](),
        outcome: outcomeText(shortCuts[news.stage], news.wentBadly),
      });
    case 'crisis':
      return NEWS_WORDS.crisis({
        place: countryInText(news.country),
        name: CRISIS_WORDS[news.crisis][0](),
      });
    case 'settled': {
      const [name, , , other] = CRISIS_WORDS[news.crisis];
      const kind = kindOf(news.crisis);
      if (news.way === 'other')
        return NEWS_WORDS.chosen({
          choice: other(),
          outcome: outcomeText(kind.other, news.wentBadly, true),
        });
      return NEWS_WORDS[news.way === 'team' ? 'met' : 'lapsed']({
        name: name(),
        effect: sureText(kind[news.way]),
      });
    }
    case 'temper':
      return NEWS_WORDS.temper({
        country: countryName(news.country),
        temper: TEMPER_WORDS[news.temper].name(),
      });
    case 'yielded':
      return TEMPER_WORDS[news.temper].yielded({ country: countryAtStart(news.country) });
    case 'mutated':
      return NEWS_WORDS.mutated({
        traits: listOf(
          (plague?.traits.slice(news.from, news.to) ?? []).map(({ name }) => sayTerm(name)),
        ),
      });
    case 'milestone':
      return MILESTONE_WORDS[news.milestone].title();
    case 'answered': {
      const choice = DILEMMAS[news.dilemma].choices[news.choice];
      return NEWS_WORDS.chosen({
        choice: DILEMMA_WORDS[news.dilemma][2 + news.choice](),
        outcome: outcomeText(choice, news.wentBadly),
      });
    }
  }
}

export const isUrgent = ({ type }: News) =>
  ['full', 'variant', 'unpaid', 'distrust', 'crisis', 'temper'].includes(type);

/** Only news that must not be missed has a tone. */
export function toneOf(news: News): 'good' | 'bad' | undefined {
  if (news.type === 'settled' && news.way === 'lapse') return 'bad';
  if ('wentBadly' in news) return news.wentBadly ? 'bad' : 'good';
  if (['stage', 'yielded'].includes(news.type)) return 'good';
  return ['variant', 'unpaid', 'distrust', 'temper', 'silence', 'mutated'].includes(news.type)
    ? 'bad'
    : undefined;
}
