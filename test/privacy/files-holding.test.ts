import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { scratchMachine } from '../support/core.ts';
import { filesHolding } from '../support/hostile.ts';

test('the search that the privacy tests rely on finds a word that only a compressed tool call holds', async () => {
  const machine = scratchMachine();
  const session = machine.session().prompt('Look around.');
  for (let nth = 0; nth < 20; nth += 1) session.run(`ls shelf-${nth}`, 'empty');
  session.run('ls quokka', 'empty').reply('Nothing is there.');
  await machine.items();
  expect(readFileSync(join(machine.data, 'index.db')).includes('quokka')).toBe(false);
  expect(filesHolding(machine.data, 'quokka')).toEqual(['index.db']);
  expect(filesHolding(machine.data, 'wombat')).toEqual([]);
});
