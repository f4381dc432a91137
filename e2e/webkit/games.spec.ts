import { recordedRun } from '../../tests/fixtureFiles';
import { GAMES } from '../support';
import { test } from './driver';

test('Plague starts, pops a bubble and evolves', async ({ webkit }) => {
  await webkit.goto('#/plague?seed=a');
  await webkit.press('Begin');
  await webkit.press('Bubble over');
  await webkit.expectText(/Day [2-9]/);
  await webkit.type('e');
  await webkit.press('Droplets');
  await webkit.press('Evolve for');
  await webkit.expectText('Evolved');
});

test('Containment starts, forecasts and sends a team', async ({ webkit }) => {
  await webkit.goto('#/containment?seed=a');
  await webkit.press('Begin');
  await webkit.press('Send a team there');
  await webkit.expectText('Draft a policy');
  await webkit.press('Why? What next?');
  await webkit.expectText('as things are');
});

test('Response starts and ends a turn', async ({ webkit }) => {
  await webkit.goto('#/response?seed=a');
  await webkit.press('Start');
  await webkit.press('End turn');
  await webkit.expectText(/Turn 2/i);
});

test('Hivolts deals a puzzle and takes a move', async ({ webkit }) => {
  await webkit.goto('#/hivolts?seed=a');
  await webkit.press('Play');
  await webkit.expectText('Moves0');
  await webkit.type('s');
  await webkit.expectText('Moves1');
});

test('Bubbles starts a level and fires', async ({ webkit }) => {
  await webkit.goto('#/bubbles');
  await webkit.press('First culture');
  await webkit.expectText('Shots0');
  await webkit.type(' ');
  await webkit.expectText('Shots1');
});

test('Outbreak starts and takes a step', async ({ webkit }) => {
  await webkit.goto('#/outbreak?seed=a');
  await webkit.expectText('Turn0');
  await webkit.press('Single step');
  await webkit.expectText('Turn1');
});

test('a recorded run of each game ends in the hash that Node gave it', async ({ webkit }) => {
  for (const { link, hash } of GAMES.map(recordedRun)) {
    await webkit.goto(link);
    await webkit.expectText(`Fingerprint ${hash}, replayed exactly`);
  }
});
