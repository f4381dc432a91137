import { describe, expect, test } from 'vitest';
import { readShared } from '../../../src/app/open/readShared';
import { HANDED_AS } from '../../../src/engine/handedDisease';
import { range, sum } from '../../../src/engine/numbers';
import { APP, versionOf } from '../../../src/formats/files';
import { routeTo } from '../../../src/formats/link';
import { diseaseFormat } from '../../../src/games/containment/formats';
import { newsText } from '../../../src/games/containment/words/news';
import plague from '../../../src/games/plague/headless';
import { handedOver } from '../../../src/games/plague/words/handedOver';
import { indexOfCountry } from '../../../src/world/countries';
import { wonPlague } from '../../../tools/containment/plagues';
import { begin } from '../../../tools/containment/play';
import { newRun } from '../../../src/shell/newRuns';
import { until } from './support';

describe('a plague', () => {
  test('comes by link with its name and origin, and mutates in its player’s order @long', async () => {
    const data = range(5).reduce(
      (found, seed) => found ?? wonPlague(`handed${seed}`, 'EGY'),
      undefined,
    );
    expect(HANDED_AS.version).toBe(versionOf(diseaseFormat));
    const { opening } = await readShared(
      `#${routeTo({ app: APP, ...HANDED_AS, name: 'Grey Lung', data })}`,
    );
    expect(opening.state).toMatchObject({ name: 'Grey Lung', origin: indexOfCountry('EGY') });

    let run = { ...opening, state: { ...opening.state, mode: 'sandbox' } };
    const told = range(170).flatMap((day) => {
      run = until(run, day + 1);
      return run.state.news.filter((it) => it.day === day + 1 && it.type === 'mutated');
    });
    expect(sum(told.map(({ from, to }) => to - from))).toBe(data.traits.length);
    expect(newsText(told[0], run.state)).toContain(`: ${data.traits[0].name.english}`);
    for (const figure of ['r0', 'fatality'])
      expect(run.state.truth.disease[figure]).toBeGreaterThan(opening.state.truth.disease[figure]);
  });

  test.each(['zombie', 'worm'])('is not offered for the %s', (pathogen) => {
    expect(handedOver(newRun(plague.rules, { edition: 3, pathogen }, 'a').state)).toBeUndefined();
  });

  test('with no traits at all can still be played', () => {
    const data = handedOver(newRun(plague.rules, { edition: 1 }, 'a').state);
    expect(until(begin('bare', { plague: data }), 30).state.day).toBe(30);
  });
});
