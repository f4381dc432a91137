import { parse } from '@formatjs/icu-messageformat-parser';
import * as v from 'valibot';
import { afterEach, expect, test } from 'vitest';
import { CATALOG } from '../../src/app/catalog';
import { readShared } from '../../src/app/open/readShared';
import { readLink } from '../../src/formats/link';
import { migrateSummary, runSummarySchema } from '../../src/formats/runFormat';
import { COUNTRY_WORDS } from '../../src/language/countries';
import { sayHeadline, termOf } from '../../src/language/headlines';
import { setLanguage } from '../../src/language/intl';
import { allMessages } from '../../tools/language/catalogue';
import { fixtureNames, readFixture } from '../fixtureFiles';

const ALL = await allMessages();

afterEach(() => setLanguage());

test('every message is well formed, and has an id of its own, under the name of its part', () => {
  expect(ALL.length).toBeGreaterThan(2000);
  for (const { defaultMessage } of ALL) parse(defaultMessage);
  const ids = ALL.map(({ id }) => id);
  expect(ids.filter((id, index) => ids.indexOf(id) !== index)).toEqual([]);
  expect([...new Set(ids.map((id) => id.split('.')[0]))].sort()).toEqual(
    ['app', 'world', ...CATALOG.map(({ id }) => id)].sort(),
  );
});

test('a headline that was stored as a sentence still shows, whatever marks it has', () => {
  const headline = "It's {not} <b>a</b> slot, day 4";
  const old = { status: 'won', score: 1, marks: [], headline };
  expect(sayHeadline(v.parse(runSummarySchema, migrateSummary(old)).headline)).toBe(headline);
});

test.each(fixtureNames('.v1.link').filter((name) => /challenge|replay/.test(name)))(
  '%s keeps its headline',
  async (name) => {
    const link = String(readFixture(name));
    const { challenge, recording } = await readShared(link);
    expect(sayHeadline((challenge ?? recording).result.headline)).toBe(
      readLink(link).data.result.headline,
    );
  },
);

test('a stored headline is told in the reader’s words', () => {
  const headline = {
    id: 'outbreakDay',
    values: { country: termOf(COUNTRY_WORDS.BRA.name), day: 1200 },
  };
  expect(sayHeadline(headline)).toBe('Outbreak from Brazil, day 1,200');
  setLanguage('pt-BR', {
    'app.headlines.outbreakDay': 'Dia {day, number}: {country}',
    'world.countries.BRA.name': 'Brasil',
  });
  expect(sayHeadline(headline)).toBe('Dia 1.200: Brasil');
});
