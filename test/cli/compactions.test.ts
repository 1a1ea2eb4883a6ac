import { expect, test } from 'vitest';
import { scratchMachine } from '../support/core.ts';

test('compactions prints what is not found, the message that puts it back, and pins a rule', () => {
  const machine = scratchMachine();
  const session = machine.session({ cwd: machine.home }).prompt('Tidy the importer. Never rename the CSV columns.');
  session.edit('importer.ts').reply('The importer is tidied.');
  expect(machine.cli(['compactions']).stdout).toContain('has not been compacted');
  expect(machine.cli(['compactions', '--put-back'])).toMatchObject({ status: 1, stdout: '' });

  session.compact('Summary:\nThe importer is tidied.\n7. Pending Tasks:\n- Ring the bell \u0007');
  const { stdout } = machine.cli(['compactions']);
  expect(stdout).toMatch(/Not found in the summary\n.*rule.*Never rename the CSV columns/);
  expect(stdout).toContain('Pending: Ring the bell \ufffd');
  expect(machine.cli(['compactions', '--put-back']).stdout).toContain('> Never rename the CSV columns.');

  const [{ id }] = machine.json(['compactions', session.id]).compactions[0].missing;
  machine.cli(['pin', id]);
  expect(machine.json(['pins']).rules).toMatchObject([{ id }]);
  machine.cli(['unpin', id.slice(0, 8)]);
  expect(machine.cli(['pins']).stdout).toContain('no pinned rules');
});
