import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { machineIn } from '../test/support/machine.ts';
import { report, reportCommand, runCli } from './measure.ts';

const PROMPTS = 300;
const ITEMS = 30;

const wish = (nth) => `Report ${nth} takes ages to open, and its totals are hard to read.`;

export async function benchCapture({ home }) {
  const machine = machineIn(join(home, 'capture'));
  const session = machine.session({ cwd: machine.home });
  for (let nth = 0; nth < PROMPTS; nth++) {
    session.prompt(wish(nth));
    for (let file = 0; file < 10; file++) session.edit(`reports/${nth}/part-${file}.ts`);
    session.run('npm test', '12 passed').reply(`Report ${nth} opens from a cache now.`);
  }
  const reply = join(machine.home, 'reply.json');
  const items = Array.from({ length: ITEMS }, (_, nth) => ({
    adminQuote: wish(nth),
    intentTitle: `Report ${nth} has readable totals`,
    doneMeans: 'Done means: I can read the totals at a glance.',
    reasoning: 'Only the speed was dealt with.',
  }));
  writeFileSync(reply, JSON.stringify(items));

  const options = { env: machine.env, cwd: machine.home };
  console.log(`\nA session of ${PROMPTS} prompts and ${session.lines} lines, and a reply of ${ITEMS} items`);
  report('Capture prompt', `${Math.round(runCli(['capture', '--prompt'], options).length / 1000)} kB`);
  await reportCommand('capture', ['capture'], options);
  await reportCommand('capture --prompt', ['capture', '--prompt'], options);
  await reportCommand('capture --reply', ['capture', '--reply', reply], options);
  const ids = JSON.parse(runCli(['list', '--json'], options)).items.map((item) => item.id);
  await reportCommand(`approve ${ids.length} items, with their record`, ['approve', ...ids], options);
  await reportCommand('queue', ['queue'], options);
}
