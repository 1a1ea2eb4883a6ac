import { readFileSync, writeFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { readAlone } from '../../src/main/core/scan.ts';
import { loadEvents } from '../../src/main/core/store/events.ts';
import { scratchMachine } from '../support/core.ts';

const plain = (events) => JSON.parse(JSON.stringify(events));

function work(session, turns) {
  for (let nth = 0; nth < turns; nth++) session.prompt(`Tidy part ${nth}.`).edit(`part${nth}.ts`).reply('Tidied.');
}

async function expectStoredAsRead(machine, session) {
  const stored = await machine.use((core) => loadEvents(core.store.index, 1));
  expect(plain(stored)).toEqual(plain((await readAlone(session.path)).conversation.events));
  return stored;
}

test('events come back whole and in order, wherever an append or a cut falls among the packs', async () => {
  const machine = scratchMachine();
  const session = machine.session();
  let count = 0;
  for (const turns of [63, 1, 1, 150]) {
    work(session, turns);
    count += 4 * turns;
    expect(await expectStoredAsRead(machine, session)).toHaveLength(count);
  }
  writeFileSync(session.path, `${readFileSync(session.path, 'utf8').split('\n').slice(0, 10).join('\n')}\n`);
  expect(await expectStoredAsRead(machine, session)).toHaveLength(10);
});

// A search of the file's bytes cannot see into a pack.
test('a secret in a command is masked before it is packed', async () => {
  const machine = scratchMachine();
  const session = machine.session().prompt('Log in.').run('psql password=made-up-4711');
  const stored = JSON.stringify(await expectStoredAsRead(machine, session));
  expect(stored).toContain('psql password=[secret]');
  expect(stored).not.toContain('made-up-4711');
});
