import { rmSync } from 'node:fs';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { scan } from '../../src/main/core/scan.ts';
import { column, damageTable, machineAsking, SLOW } from './support.ts';

// A moment is a step of the work and not a time, so that a busy machine dies at the same ones.
const NODE_OPTIONS = `--import ${new URL('./killed-at-step.ts', import.meta.url).href}`;
const killedAt = ({ cli }, step, args) => cli(args, { env: { NODE_OPTIONS, DIE_AT_STEP: `${step}` } });
const randomSteps = (numRuns, max) => fc.sample(fc.noBias(fc.integer({ min: 1, max })), { seed: 9, numRuns });

function expectWhole({ file }) {
  for (const name of ['index.db', 'state.db']) expect(column(file(name), 'PRAGMA integrity_check')).toEqual(['ok']);
}

test('indexing that is killed again and again ends with the items of a clean reading', SLOW, async () => {
  const machine = machineAsking(60);
  for (const step of await randomSteps(6, 70)) expect(killedAt(machine, step, ['index']).signal).not.toBeNull();
  expect(column(machine.file('index.db'), 'SELECT count(*) FROM sessions')[0]).toBeGreaterThan(0);
  expect(machine.cli(['index'])).toMatchObject({ status: 0, stderr: '' });

  const scanned = await Promise.all(machine.sessions.map(({ path }) => scan(path)));
  const open = scanned.flatMap(({ items }) => items.flatMap((item) => (item.open ? item.id : [])));
  expect(open).toHaveLength(60);
  expect(await machine.idsOn('open')).toEqual(open.sort());
  expect((await machine.call('search', { query: 'deploy', limit: 100 })).hits).toHaveLength(60);
  expectWhole(machine);
});

test('a decision that is killed at each step is made whole or not at all', SLOW, async () => {
  const machine = machineAsking(3);
  const [earlier, ...ids] = await machine.idsOn('open');
  await machine.call('items.decide', { ids: [earlier], status: 'dismissed' });
  for (let step = 1; ; step++) {
    const { signal } = killedAt(machine, step, ['dismiss', ...ids]);
    const decided = await machine.idsOn('decided');
    expect(signal ? [[earlier], [earlier, ...ids]] : [[earlier, ...ids]]).toContainEqual(decided);
    expect(column(machine.file('state.backup.db'), 'SELECT id FROM decisions')).toContain(earlier);
    expectWhole(machine);
    if (!signal) return expect(step).toBeGreaterThan(4);
  }
});

test('a repair that is killed keeps the decisions, and a session whose transcript is gone', SLOW, async () => {
  const machine = machineAsking(2);
  const [decided, open] = await machine.idsOn('open');
  await machine.call('items.decide', { ids: [decided], status: 'dismissed' });
  rmSync(machine.config, { recursive: true });
  for (const step of await randomSteps(10, 40)) {
    damageTable(machine.file('index.db'), 'items');
    damageTable(machine.file('state.db'), 'decisions');
    expect(killedAt(machine, step, ['list']).signal).not.toBeNull();
    expect([await machine.idsOn('decided'), await machine.idsOn('open')]).toEqual([[decided], [open]]);
    expectWhole(machine);
  }
});
