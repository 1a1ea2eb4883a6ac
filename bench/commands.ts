import { rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { reportCommand, runCli } from './measure.ts';

export async function benchCommands({ env, data }, heading = 'Commands, with nothing new', times = undefined) {
  console.log(`\n${heading}`);
  const options = { env, stdio: 'pipe' };
  const [{ id }] = JSON.parse(runCli(['sessions', '--all', '--json'], options)).sessions;
  for (const words of ['list', 'list --all', 'recap ID', 'queue', 'search the', 'search qzqzq', 'handoff ID'])
    await reportCommand(words, words.replace('ID', id).split(' '), options, times);

  const settings = join(data, 'settings.json');
  writeFileSync(settings, JSON.stringify({ theme: 'dark' }));
  await reportCommand('list, with a settings.json', ['list'], options, times);
  rmSync(settings);
}
