import { expect, test } from 'vitest';
import { scratchMachine } from '../support/core.ts';
import { transcript } from '../support/transcript.ts';

test('search prints hits, takes one argument as a phrase, and filters', () => {
  const machine = scratchMachine({ TZ: 'Asia/Tokyo' });
  const session = transcript(machine.config, { cwd: machine.home, at: Date.parse('2026-03-01T20:00Z') });
  session.prompt('The red door, with --force.').reply('The door is red.\x1b[2J');
  const lines = (...args) => JSON.parse(machine.cli(['search', '--json', ...args]).stdout).hits.map((hit) => hit.line);

  expect(machine.json(['search', 'red door']).hits).toMatchObject([
    { session: session.id, line: 1, snippet: 'The red door, with --force.' },
  ]);
  expect(lines('red', 'door', '--project', '.', '--since', '2026-03-02')).toEqual([1, 2]);
  expect(lines('door', '--before', '2026-03-02')).toEqual([]);
  expect(lines('door', '--speaker', 'agent')).toEqual([2]);
  expect(lines('--', '--force')).toEqual([1]);
  expect(machine.cli(['search', 'door']).stdout).toContain('  The door is red.\ufffd[2J');
  for (const mistake of [[], ['a', '--since', '2026-02-30'], ['a', '--limit', '0'], ['a', '--speaker', 'me']]) {
    expect(machine.cli(['search', ...mistake]).status).toBe(2);
  }
});
