import { nameInText } from '../../../world/countries';
import { TRUST } from '../data/balance';
import { DILEMMAS, SHORT_CUTS } from '../data/dilemmas';
import type { News } from '../rules/state';
import { DILEMMA_WORDS, outcomeText, SHORT_CUT_WORDS } from './dilemmas';

const STAGE_NEWS = [
  'A vaccine has been designed. Trials begin',
  'The vaccine works. Factories are being fitted out',
  'The first doses are being given',
];

export function newsText(news: News): string {
  switch (news.type) {
    case 'outbreak':
      return `Doctors in ${nameInText(news.country)} report an outbreak`;
    case 'firstCase':
      return news.from === null
        ? `First case in ${nameInText(news.country)}`
        : `First case in ${nameInText(news.country)}, probably from ${nameInText(news.from)}`;
    case 'arrived':
      return `Your team has reached ${nameInText(news.country)}`;
    case 'full':
      return `Hospitals in ${nameInText(news.country)} are full`;
    case 'clear':
      return `Three weeks without a case in ${nameInText(news.country)}`;
    case 'variant':
      return `A variant from ${nameInText(news.country)} spreads faster, and gets round some immunity`;
    case 'unpaid':
      return 'Your funds have run out, so every order is weakening';
    case 'distrust':
      return 'Governments are openly discussing your successor';
    case 'studied':
      return 'The disease is now fairly well understood. See its file';
    case 'silence':
      return `You gave no answer, which cost ${TRUST.silence} trust`;
    case 'stage':
      return STAGE_NEWS[news.stage - 1];
    case 'rushed':
      return `${SHORT_CUT_WORDS[news.stage]}. ${outcomeText(SHORT_CUTS[news.stage], news.wentBadly)}`;
    case 'answered': {
      const choice = DILEMMAS[news.dilemma].choices[news.choice];
      return `${DILEMMA_WORDS[news.dilemma][2 + news.choice]}. ${outcomeText(choice, news.wentBadly)}`;
    }
  }
}

export const isUrgent = ({ type }: News) =>
  ['full', 'variant', 'unpaid', 'distrust'].includes(type);
