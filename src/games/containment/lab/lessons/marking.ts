import { numberBetween } from '../../../../engine/parse';
import { intl } from '../../../../language/intl';
import { readTyped } from '../../../../ui/readNumber';
import { SETTINGS } from '../model/settings';
import { rightAnswer, type Step } from './lessons';

type Verdict = 'right' | 'low' | 'high' | { problem: string };

/** "thousand", "тыс" or "万", with what each multiplies by. The language gives them. */
const scaleWords = () =>
  (['long', 'short'] as const).flatMap((compactDisplay) =>
    [5e3, 5e4].flatMap((sample) => {
      const parts = intl().formatNumberToParts(sample, { notation: 'compact', compactDisplay });
      const [word, figure] = ['compact', 'integer'].map(
        (type) => parts.find((part) => part.type === type)?.value,
      );
      return word ? { word: word.replace('.', ''), scale: sample / Number(figure) } : [];
    }),
  );

const scaleIn = (typed: string) =>
  [...scaleWords(), { word: 'k', scale: 1000 }].find(({ word }) =>
    new RegExp(`\\p{Nd}\\s*${word}(?![a-z])`, 'iu').test(typed),
  )?.scale ?? 1;

function verdictOnOne(step: Step, typed: string): Verdict {
  const scale = scaleIn(typed);
  // A pupil may well write the unit too.
  const figure = typed.replace(/\p{L}[\p{L}\p{M}\s.]*|[×~≈=。]/gu, '').trim();
  const isWhole = !step.decimals && scale === 1;
  const reading = readTyped(
    isWhole ? figure.replace(/^(\d{1,3})[.,](\d{3})$/, '$1$2') : figure,
    numberBetween(0, SETTINGS.population.most),
  );
  if ('problem' in reading) return reading;
  const gap = scale * reading.value - rightAnswer(step);
  return Math.abs(gap) <= step.margin ? 'right' : gap < 0 ? 'low' : 'high';
}

/** Whether what was typed is near enough, or why it cannot be read. Both ends of a range must be. */
export const verdictOn = (step: Step, typed: string): Verdict =>
  typed
    .replace(/\bR ?[0₀o]\b/gi, '')
    .replace(/(\p{Nd})\s*(?:[-–]|to|or|a|ou?|y|e|до|или|إلى|أو|到|至|或)\s*(?=\p{Nd})/u, '$1|')
    .split('|')
    .map((part) => verdictOnOne(step, part))
    .find((verdict) => verdict !== 'right') ?? 'right';
