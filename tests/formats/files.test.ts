import * as v from 'valibot';
import { describe, expect, test } from 'vitest';
import { decodeItem, encodeItem, TooNewError, unwrap, wrap } from '../../src/formats/files';
import { toJson } from '../../src/engine/json';
import { FILE_LIMITS } from '../../src/formats/limits';
import { packLink, readLink, routeTo } from '../../src/formats/link';
import { challengeFormat, endsAsRecorded } from '../../src/formats/linkFormats';
import { recordingOf, replayFormat } from '../../src/formats/linkFormats';
import { runFormat } from '../../src/formats/runFormat';
import { decodeText } from '../../src/formats/text';
import { safeFileName } from '../../src/platform/files';
import { playSample, withKeysReversed } from '../keeping';
import { fc } from '../support';

const { rules, run } = await playSample('hivolts', 'files');
const format = runFormat(rules);
const item = { name: '🦠 طاعون <b>"=1+1', data: run };
const text = encodeItem(format, item);
const open = (bytes) => decodeItem(format, decodeText(Buffer.from(bytes)));
const withData = (changes) => toJson(wrap(format, { name: '', data: { ...run, ...changes } }));

describe('a file', () => {
  test.each([
    ['a byte-order mark', `\ufeff${text}`],
    ['UTF-16 LE', Buffer.from(`\ufeff${text}`, 'utf16le')],
    ['UTF-16 BE', Buffer.from(`\ufeff${text}`, 'utf16le').swap16()],
    ['new indents, reordered keys and CRLF', withKeysReversed(text).replaceAll('\n', '\r\n')],
  ])('reads the same with %s', (_, bytes) => expect(open(bytes)).toEqual(item));

  test.each(
    [
      ['', 'empty'],
      [text.slice(0, 300), 'cut short'],
      [Buffer.from(text).subarray(0, text.indexOf('🦠') + 2), 'cut short'],
      [Buffer.from([0x89, 0x50, 0x4e, 0x47, 13, 10]), 'not UTF-8 or UTF-16 text'],
      ['<!doctype html>', 'not a Patient Zero file'],
      ['name,score', 'another kind of file'],
      ['{"name":"left-pad"}', 'another kind of file'],
      [Buffer.from(encodeItem(format, { ...item, name: 'café' }), 'latin1'), 'again as UTF-8'],
      [Buffer.from(text, 'utf16le'), 'again as UTF-8'],
      [text.replace('"kind":"run"', '"kind":"level"'), 'hivolts level, not hivolts run'],
      [text.replace('"seed":', '"seed" '), 'not valid JSON'],
      [withData({ seed: 4 }), 'run.seed: expected string'],
      [withData({ state: { ...run.state, fences: [] } }), 'run.state.fences'],
      [withData({ log: [{ ...run.log[0], tick: 3 }] }), 'do not fit its ticks'],
      [withData({ ticks: FILE_LIMITS.ticks + 1 }), 'run.ticks: is past the limit'],
      [withData({ log: Array(FILE_LIMITS.commands + 1).fill(0) }), 'run.log: is past the limit'],
      ['['.repeat(100_000), 'nested too deeply'],
      [`[${'0,'.repeat(FILE_LIMITS.values)}0]`, 'too many values'],
      [Buffer.alloc(FILE_LIMITS.fileBytes + 1), 'too large'],
    ].map(([bytes, cause]) => ({ bytes, cause })),
  )('is refused: $cause', ({ bytes, cause }) => {
    expect(() => open(bytes)).toThrow(cause);
  });

  test('from a newer format or newer rules is refused as such, whatever its shape', () => {
    expect(() => open(text.replace('"version":1', '"version":2'))).toThrow(TooNewError);
    expect(() => open(withData({ version: 2, state: 0 }))).toThrow(TooNewError);
  });

  test('is migrated step by step, on a copy', () => {
    const first = { game: 'toy', kind: 'note', schema: v.object({ a: v.number() }) };
    const third = {
      ...first,
      schema: v.object({ b: v.number() }),
      migrations: [(old) => Object.assign(old, { a: old.a + 1 }), ({ a }) => ({ b: a * 10 })],
    };
    const envelope = wrap(first, { name: '', data: { a: 1 } });
    expect(unwrap(third, envelope).data).toEqual({ b: 20 });
    expect(envelope.data).toEqual({ a: 1 });
    expect(() => unwrap(third, { ...envelope, data: null })).toThrow('could not be updated');
  });

  test('keeps any name', () => {
    fc.assert(
      fc.property(fc.string({ unit: 'binary' }), (name) => {
        expect(open(encodeItem(format, { name, data: run })).name).toBe(name);
        expect(safeFileName(`${name}.run.json`)).toMatch(
          /^[^./\\\p{Cc}][^/\\\p{Cc}]*\.run\.json$/u,
        );
      }),
    );
    expect(safeFileName('../../🦠 طاعون\u202e.run.json')).toBe('🦠 طاعون-.run.json');
  });
});

describe('a link', () => {
  const recording = recordingOf(rules, run);
  const envelope = wrap(replayFormat(rules), { name: item.name, data: recording });
  const link = `https://example.org/games/#${routeTo(envelope)}`;
  const openRecording = (changes, under = rules) =>
    unwrap(replayFormat(under), { ...envelope, data: { ...recording, ...changes } });

  test.each([
    ['line breaks', link.replace(/.{20}/g, '$&\r\n')],
    ['quoted line breaks', link.replace(/.{60}/g, '$&\n> ')],
    ['encoded line breaks', link.replace(/.{60}/g, '$&%0A')],
    ['percent-encoding', Buffer.from(link).toString('hex').replace(/../g, '%$&')],
    ['percent-encoding twice', encodeURIComponent(encodeURIComponent(link))],
    ['a sentence around it', `Beat this (${link}). Good luck.`],
  ])('reads the same with %s', (_, changed) => expect(readLink(changed)).toEqual(envelope));

  test.each(
    [
      [link.slice(0, -40), 'cut short'],
      [link.slice(0, link.indexOf('/open/') + 9), 'cut short'],
      [`${link.slice(0, -30)}ZZZZ${link.slice(-26)}`, 'damaged'],
      [link.replace('/open/1', '/open/2'), 'newer version'],
      ['https://example.org/', 'not a Patient Zero link'],
      [link + 'a'.repeat(FILE_LIMITS.linkRead), 'too long'],
      [`#${packLink(' '.repeat(20_000_000))}`, 'unpacks to more than'],
    ].map(([bad, cause]) => ({ bad, cause })),
  )('is refused: $cause', ({ bad, cause }) => {
    expect(() => readLink(bad)).toThrow(cause);
  });

  test('has a limit on ticks', () => {
    expect(() => openRecording({ ticks: FILE_LIMITS.linkTicks + 1 })).toThrow('past the limit');
  });

  test('is refused if it has a command that the game does not know', () => {
    const log = [{ tick: 0, command: { type: 'teleport' } }];
    expect(() => openRecording({ log })).toThrow('replay.log.0.command');
  });

  test('is too new if its version or its setup says so, whatever its shape', () => {
    expect(recording.version).toBe(1);
    expect(() => openRecording({ version: 2, log: 0 })).toThrow(TooNewError);
    const wary = { ...rules, isTooNew: (setup) => setup?.edition > 1 };
    const later = { ...envelope, data: { setup: { edition: 2 } } };
    for (const format of [replayFormat(wary), challengeFormat(wary), runFormat(wary)]) {
      expect(() => unwrap(format, { ...later, kind: format.kind })).toThrow(TooNewError);
    }
    expect(openRecording({}, wary).data).toEqual(recording);
  });

  test('is checked by its figures alone, in a game that names them', () => {
    const choosy = { ...rules, figures: ({ position }) => position };
    const endsWith = (changes) =>
      endsAsRecorded(
        choosy,
        { ...run, state: { ...run.state, ...changes } },
        recordingOf(choosy, run),
      );
    expect(endsWith({ note: 'Reworded.' })).toBe(true);
    expect(endsWith({ position: run.state.opening })).toBe(false);
  });

  test('is checked by its hash, or by its result once the state has changed shape', () => {
    const reshaped = { ...run, state: { ...run.state, added: true } };
    const migrated = { ...rules, migrations: [(old) => old] };
    expect(endsAsRecorded(rules, run, recording)).toBe(true);
    expect(endsAsRecorded(rules, reshaped, recording)).toBe(false);
    expect(endsAsRecorded(migrated, reshaped, recording)).toBe(true);
    const boast = { ...recording, result: { ...recording.result, score: 9999 } };
    expect(endsAsRecorded(migrated, reshaped, boast)).toBe(false);
  });

  test('is not made when it would be too long', () => {
    const noise = fc.sample(fc.uuid(), 1000);
    expect(routeTo({ ...envelope, data: noise })).toBeUndefined();
  });
});
