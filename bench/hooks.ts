import { execFileSync } from 'node:child_process';
import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { machineIn } from '../test/support/machine.ts';
import { besideBareNode, ms, overBare, report, runCli } from './measure.ts';

const PROMPTS = 300;

/** Through the installed launcher. */
export async function benchHooks({ home }) {
  const machine = machineIn(join(home, 'hooks'));
  const cwd = join(machine.home, 'shop');
  mkdirSync(cwd, { recursive: true });
  const session = machine.session({ cwd }).prompt('Never log card numbers.');
  for (let nth = 0; nth < PROMPTS; nth++) {
    session.prompt(`Speed up report ${nth}.`).edit(`reports/${nth}.ts`).run('npm test', '12 passed');
    session.reply(`Report ${nth} opens from a cache now. Should report ${nth} be refreshed nightly?`);
  }
  const options = { env: machine.env, cwd };
  const { folder } = JSON.parse(runCli(['plugin', 'install', '--json'], options));
  const [item] = JSON.parse(runCli(['list', '--json'], options)).items;

  async function measure(what, hook_event_name, fields = {}) {
    const input = JSON.stringify({
      hook_event_name,
      session_id: session.id,
      transcript_path: session.path,
      cwd,
      ...fields,
    });
    let output = '';
    const run = () => {
      output = String(execFileSync(join(folder, 'bin/loose-ends'), ['hook'], { ...options, input }));
    };
    const medians = await besideBareNode(run, options);
    report(what, ms(medians.ours), `${overBare(medians)}, ${output.length} characters`);
  }

  console.log(`\nHooks, in a session of ${PROMPTS} prompts`);
  await measure('A prompt, with nothing to deliver', 'UserPromptSubmit');
  await measure('A new session, with nothing approved', 'SessionStart', { source: 'startup' });
  runCli(['approve', item.id], options);
  await measure('A new session, with items approved in another project', 'SessionStart', {
    source: 'startup',
    cwd: home,
  });
  await measure('A new session, with an approved item', 'SessionStart', { source: 'startup' });
  await measure('Before a compaction', 'PreCompact');
  await measure('After a compaction', 'SessionStart', { source: 'compact' });
}
