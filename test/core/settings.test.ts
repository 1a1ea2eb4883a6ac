import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { scratchMachine } from '../support/core.ts';

function withSettings(content) {
  const machine = scratchMachine();
  const path = join(machine.data, 'settings.json');
  mkdirSync(machine.data);
  writeFileSync(path, content);
  return { machine, path };
}

test.each([
  ['with a BOM and CRLF', '\ufeff{\r\n  "theme": "dark"\r\n}\r\n'],
  ['with typed-looking values', '{"version": "1", "theme": " Dark"}'],
  ['as UTF-16', Buffer.from('\ufeff{"theme": "dark"}', 'utf16le')],
  ['with a comment and a trailing comma', '{\n// easier on the eyes\n"theme": "dark",\n}'],
])('settings saved %s read like clean ones', async (_, content) => {
  const { machine } = withSettings(content);
  expect(await machine.call('settings.get')).toMatchObject({ theme: 'dark', notifications: true });
});

test('a wrong value is named, and the other settings hold', async () => {
  const { machine } = withSettings('{"theme": "blue", "notifications": false}');
  expect(await machine.call('settings.get')).toMatchObject({ theme: 'system', notifications: false });
  expect((await machine.call('health')).notices).toEqual([expect.stringMatching(/theme: Invalid option/)]);
});

test('a change keeps keys that this version does not know', async () => {
  const { machine, path } = withSettings('{"future": [1]}');
  await machine.call('settings.update', { notifications: false });
  expect(JSON.parse(readFileSync(path, 'utf8'))).toEqual({ version: 1, future: [1], notifications: false });
});

test.each([
  ['{"theme": ', /invalid end of input at 1:/],
  ['{"version": 2}', /newer Loose Ends/],
])('%s is reported and never written over', async (content, cause) => {
  const { machine, path } = withSettings(content);
  expect((await machine.call('health')).notices).toEqual([expect.stringMatching(cause)]);
  await expect(machine.call('settings.update', { theme: 'dark' })).rejects.toThrow(cause);
  expect(readFileSync(path, 'utf8')).toBe(content);
});
