import fc from 'fast-check';
import { afterEach, expect, test } from 'vitest';
import { numberBetween } from '../../src/engine/parse';
import { readAddress } from '../../src/games/containment/lab/address';
import { LESSONS, rightAnswer } from '../../src/games/containment/lab/lessons/lessons';
import { verdictOn } from '../../src/games/containment/lab/lessons/marking';
import { readTable } from '../../src/games/containment/lab/table/readTable';
import { countryInText, countryName } from '../../src/language/countries';
import { formatCount, formatNumber, formatToEdit, listOf } from '../../src/language/format';
import { sayHeadline } from '../../src/language/headlines';
import { setLanguage } from '../../src/language/intl';
import { LANGUAGE_IDS, languageFor } from '../../src/language/languages';
import { messages } from '../../src/language/messages';
import { readTyped } from '../../src/ui/readNumber';
import { searchCountries } from '../../src/ui/searchCountries';
import { COUNTRIES, indexOfCountry } from '../../src/world/countries';
import { translationOf } from '../../tools/language/catalogue';
import { begin, finish, headlinesOf } from '../games/plague/play';

const speak = (id, more = {}) => setLanguage(id, { ...translationOf(id), ...more });
afterEach(() => setLanguage());

test.each([
  [['de-DE', 'es-MX', 'en'], 'es'],
  [['en-US', 'ru'], 'en'],
  [[null, undefined, 'pt-PT'], 'pt-BR'],
  [['ZH_cn'], 'zh-Hans'],
  [['../x', 'constructor', ''], 'en'],
])('%j gives %s', (tags, id) => expect(languageFor(tags)).toBe(id));

test.each([
  ['pt-BR', '3,24 bi'],
  ['ru', '3,24 млрд'],
  ['ar', '3.24 مليار'],
  ['zh-Hans', '32.4亿'],
])('%s has its own short forms', (id, short) => {
  speak(id);
  expect(formatCount(3_240_000_000).replace(/\s/, ' ')).toBe(short);
});

test.each([
  ['ru', ['CUB', 'NGA', 'NER'], 'на Кубе, в Нигерии и в Нигере'],
  ['pt-BR', ['BRA', 'PRT', 'USA'], 'no Brasil, em Portugal e nos Estados Unidos'],
])('%s puts each place of a list into its form', (id, places, said) => {
  speak(id, { 'test.where': '<in>{places}</in>' });
  const { where } = messages('test', { where: 'in {places}' });
  expect(where({ places: listOf(places.map(indexOfCountry).map(countryInText)) })).toBe(said);
});

test.each([
  ['en', 'حمى 2', true],
  ['en', 'Grey 2!', false],
  ['ar', 'Grey 2!', true],
  ['ar', 'حمى', false],
])('in %s, the name “%s” keeps its own direction', (id, name, isIsolated) => {
  speak(id);
  const line = sayHeadline({ id: 'namedDay', values: { name, day: 3 } });
  expect(line.includes(`\u2068${name}\u2069`)).toBe(isIsolated);
  expect(line).toContain(name);
});

test('a value that chooses a branch still chooses it from right to left', () => {
  speak('ar', { 'test.way': '{way, select, air {جوا} other {بحرا}}' });
  expect(
    messages('test', { way: '{way, select, air {Air} other {Sea}}' }).way({ way: 'air' }),
  ).toBe('جوا');
});

const { state } = finish(begin({ edition: 3 }), 'adaptive');

test.each(['ru', 'ar', 'zh-Hans'])('a game that was played in English is told in %s', (id) => {
  speak(id);
  const news = headlinesOf(state);
  expect(news.length).toBeGreaterThan(50);
  expect(news.filter((line) => /[a-z]{3}/.test(line))).toEqual([]);
});

test.each(LANGUAGE_IDS)(
  'in %s, every country is found by its name and by the English one',
  (id) => {
    speak(id);
    for (const [country, { name }] of [...COUNTRIES.entries()].filter(([index]) => index % 3 === 0))
      for (const typed of [countryName(country), name])
        expect(searchCountries(typed)[0]).toBe(country);
  },
);

test.each([
  ['es', 'mexi', 'MEX'],
  ['es', 'paises bajos', 'NLD'],
  ['ru', 'герм', 'DEU'],
  ['ar', 'المانيا', 'DEU'],
  ['ar', 'سعوديه', 'SAU'],
  ['zh-Hans', '巴西', 'BRA'],
])('in %s, “%s” finds %s', (id, typed, country) => {
  speak(id);
  expect(searchCountries(typed)[0]).toBe(indexOfCountry(country));
});

test('countries are listed in the language’s order', () => {
  speak('ru');
  expect(searchCountries('').slice(0, 2).map(countryName)).toEqual(['Австралия', 'Австрия']);
});

const ANY = numberBetween(0, 1e9);

test.each([
  ['en', '1,500', 1500],
  ['en', '1.125', 1.125],
  ['es', '1.500', 1500],
  ['es', '1,125', 1.125],
  ['es', '2.5', 2.5],
  ['pt-BR', '2.000', 2000],
  ['ru', '1 500,5', 1500.5],
  ['ru', '1.500', undefined],
  ['ru', '2,000', undefined],
  ['ar', '٣٫٥', 3.5],
  ['zh-Hans', '１２．５', 12.5],
])('in %s, “%s” is read as %s', (id, typed, value) => {
  speak(id);
  expect(readTyped(typed, ANY).value).toBe(value);
});

test('Spanish has the numbers of the browser’s region', () => {
  setLanguage('es', {}, ['en-US', 'es-MX']);
  expect(formatNumber(16_050.5)).toBe('16,050.5');
  expect(readTyped('1,500', ANY)).toEqual({ value: 1500 });
});

test.each(LANGUAGE_IDS)('%s reads back any number that it shows', (id) => {
  speak(id);
  fc.assert(
    fc.property(fc.nat(1e9), fc.nat(3), (digits, decimals) => {
      const value = digits / 10 ** decimals;
      for (const format of [formatNumber, formatToEdit])
        expect(readTyped(format(value), ANY)).toEqual({ value });
    }),
    { seed: 1 },
  );
});

test.each(LANGUAGE_IDS)('a link to the lab means the same in %s', (id) => {
  const query = new URLSearchParams('r0=2.5&population=1000000&fatality=1.125');
  const inEnglish = readAddress(query).address;
  speak(id);
  expect(readAddress(query).address).toEqual(inEnglish);
});

test.each([
  ['es', (count) => `unas ${Math.round(count / 1e3)} mil personas`],
  ['ru', (count) => `около ${Math.round(count / 1e3)} тыс. человек`],
  ['ru', (count) => `от ${count - 1} до ${count + 1}`],
  ['ar', (count) => `${Math.round(count / 1e3)} ألف`],
  ['zh-Hans', (count) => `约${(count / 1e4).toFixed(1)}万人`],
])('a pupil may answer in words of %s', (id, write) => {
  const step = LESSONS.flatMap(({ steps }) => steps).find((one) => one.margin >= 500);
  speak(id);
  expect(verdictOn(step, write(Math.round(rightAnswer(step))))).toBe('right');
  expect(verdictOn(step, write(Math.round(3 * rightAnswer(step))))).toBe('high');
});

test.each([
  'Fecha;Casos\n31 de enero de 2020;1\n1 de febrero de 2020;4\n2 feb 2020;9\nTotal;14',
  'Dia;Casos\nDia 1;1\nDia 2;4\nDia 3;9',
  'Дата;Случаи\n31 января 2020 г.;1\n1 февр. 2020;4\n2 февраля 2020;9\nИтого;14',
  'اليوم,الحالات\n31 يناير 2020,1\n1 فبراير 2020,4\n2 فبراير 2020,9\nالمجموع,14',
  '日期,病例\n2020年1月31日,1\n2020年2月1日,4\n2020年2月2日,9\n合计,14',
  '天数,病例\n第1天,1\n第2天,4\n第3天,9',
])('a table in any language is read in any other: %j', (table) => {
  expect(readTable(table).points).toEqual([
    [1, 1],
    [2, 4],
    [3, 9],
  ]);
});
