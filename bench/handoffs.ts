import { globSync, statSync } from 'node:fs';
import { basename, join } from 'node:path';
import { repositoryAt } from '../test/support/repository.ts';
import { transcript } from '../test/support/transcript.ts';
import { besideBareNode, ms, percentile, report, reportCommand, runCli } from './measure.ts';

const MOST_SESSIONS = 40;
const FORMATS = { page: [], block: ['--block'] };

export async function benchHandoffs({ home, env }) {
  const options = { env, stdio: 'pipe' };
  runCli(['index'], options);
  const sessions = globSync(join(env.CLAUDE_CONFIG_DIR, 'projects/*/*.jsonl'))
    .filter((path) => !basename(path).startsWith('agent-'))
    .sort((a, b) => statSync(b).size - statSync(a).size)
    .slice(0, MOST_SESSIONS);
  for (const [format, flags] of Object.entries(FORMATS)) {
    const extra = [];
    for (const path of sessions) {
      const run = () => runCli(['handoff', basename(path, '.jsonl'), ...flags], options);
      const { ours, bare } = await besideBareNode(run, options, 3);
      extra.push(ours - bare);
    }
    const what = `handoff ${format}, the ${sessions.length} largest sessions`;
    report(what, `+ ${ms(percentile(extra, 0.5))}`, `over bare Node; the slowest + ${ms(percentile(extra, 1))}`);
  }

  const { root } = repositoryAt(join(home, 'handoff-repository')).write({ 'src/tide.ts': 'changed\n' });
  const config = join(home, 'handoff-history');
  const { id } = transcript(config, { cwd: root }).prompt('Round the tide table').edit('src/tide.ts').reply('Done.');
  const inGit = { ...options, env: { ...env, CLAUDE_CONFIG_DIR: config, LOOSE_ENDS_HOME: join(home, 'handoff-data') } };
  for (const [format, flags] of Object.entries(FORMATS))
    await reportCommand(`handoff ${format}, in a git repository`, ['handoff', id, ...flags], inGit);
}
