import { existsSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { SCENARIO_LIMITS } from '../../src/games/plague/data/scenario';
import { LANGUAGE_IDS, LANGUAGES } from '../../src/language/languages';
import { allMessages, translationOf } from '../../tools/language/catalogue';
import { faultsOf } from '../../tools/language/faults';

const ALL = await allMessages();

describe.each(LANGUAGE_IDS.filter((id) => id !== 'en'))('%s', (language) => {
  const translation = translationOf(language);
  const textsOf = (pattern) =>
    Object.entries(translation)
      .filter(([id]) => pattern.test(id))
      .map(([, text]) => text);

  test('has every message, with its placeholders and plural forms, and a glossary', () => {
    expect(faultsOf(ALL, translation, LANGUAGES[language].locale)).toEqual([]);
    expect(existsSync(`src/language/translations/${language}.md`)).toBe(true);
  });

  test('leaves no sentence in English', () => {
    const copied = ALL.filter(({ id }) => !id.startsWith('plague.cities')).filter(
      ({ id, defaultMessage }) =>
        translation[id] === defaultMessage &&
        /( [a-z]+){2}/.test(defaultMessage.replace(/\{.*\}/, '')),
    );
    expect(copied).toEqual([]);
  });

  test('tells every country apart', () => {
    const names = textsOf(/^world\.countries\.\w+\.name$/);
    expect(new Set(names).size).toBe(names.length);
  });

  test('gives scenarios that can be copied in the editor', () => {
    for (const field of ['name', 'story']) {
      const lengths = textsOf(new RegExp(`^plague\\.scenarios\\..*\\.${field}$`)).map(
        ({ length }) => length,
      );
      expect(Math.max(...lengths)).toBeLessThanOrEqual(SCENARIO_LIMITS[field]);
    }
  });
});

const DAYS = '{days, plural, one {# day} other {# days}}';

test.each([
  ['Hello', undefined, 'is missing'],
  ['Hello', ' ', 'is missing'],
  ['In {place}', 'В {plase}', 'lacks {place}'],
  ['In {place}', 'В {place} {day}', 'adds {day}'],
  ['In {place}', 'В {place', 'not well formed'],
  ['In {place}', '<in>{place}</in>', 'adds <in>'],
  ['<b>Now</b>', 'Сейчас', 'lacks <b>'],
  ['{n, number}', '{n}', 'lacks {n, number}'],
  ['{n}', '{n} {n, plural, other {дней}}', 'no number'],
  [
    '{way, select, air {Air} other {Sea}}',
    '{way, select, воздух {Воздух} other {Море}}',
    'lacks {way, select',
  ],
  [DAYS, '{days, plural, one {# день} other {# дней}}', 'lacks the plural form “few”'],
  [DAYS, '{days, plural, other {# дней}}', 'lacks the plural form “one”'],
  [
    DAYS,
    '{days, plural, one {день} few {# дня} many {# дней} other {# дня}}',
    'for 1 and 21 alike',
  ],
  [
    DAYS,
    '{days, plural, one {# день} two {# дня} few {# дня} many {# дней} other {# дня}}',
    '“two”',
  ],
])('“%s” as “%s” is caught', (defaultMessage, text, fault) => {
  expect(faultsOf([{ id: 'a', defaultMessage }], { a: text }, 'ru').join()).toContain(fault);
});

test('a message that English has lost, and a place that lacks a form, are caught', () => {
  const all = ['CUB', 'PER'].map((id) => ({
    id: `world.countries.${id}.inText`,
    defaultMessage: id,
  }));
  const translation = {
    'world.countries.CUB.inText': 'Куба',
    'world.countries.CUB.in': 'на Кубе',
    'world.countries.PER.inText': 'Перу',
    gone: 'Нет',
  };
  expect(faultsOf(all, translation, 'ru')).toEqual([
    'world.countries.PER.in is missing: in PER',
    'gone is not a message',
  ]);
});
