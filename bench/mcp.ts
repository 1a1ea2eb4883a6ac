import { join } from 'node:path';
import { startMcp } from '../test/support/mcp-client.ts';
import { repositoryAt } from '../test/support/repository.ts';
import { transcript } from '../test/support/transcript.ts';
import { ms, percentile, repeated, report, reportCommand, runCli } from './measure.ts';
import { reportIdle } from './processes.ts';

export async function benchMcp({ home, env }) {
  const cwd = repositoryAt(join(home, 'mcp')).root;
  const session = transcript(join(home, 'mcp-sessions'), { cwd });
  for (let nth = 0; nth < 50; nth++) {
    session.prompt(`Chart pier ${nth}.`).edit(`src/pier-${nth}.ts`).run('npm test', '12 passed');
    session.reply(`I charted pier ${nth}. Should pier ${nth} have a legend?`);
  }
  runCli(['recap', session.path], { env, cwd });
  console.log(`\nThe MCP server and the band, on a session of 50 prompts beside the whole history`);

  const servers = [];
  const starts = await repeated(9, async () => servers.push(await startMcp(env, cwd)));
  const server = servers.pop();
  await Promise.all(servers.map(({ close }) => close()));
  try {
    report('Start, until it has answered the client', ms(percentile(starts, 0.5)));
    report('Tool list', `${JSON.stringify(await server.tools()).length.toLocaleString('en')} B`);
    await server.call('task', { command: 'init' });
    const calls = { open_items: {}, recap: {}, search: { query: 'legend' }, handoff: {}, task: { command: 'next' } };
    for (const [name, input] of Object.entries(calls)) {
      const times = await repeated(15, () => server.call(name, input));
      report(name, ms(percentile(times, 0.5)), `first call ${ms(times[0])}`);
    }
    await reportIdle('Idle', server.pid, 5);
  } finally {
    await server.close();
  }
  await reportCommand('One refresh of the band', ['band', session.path], { env, cwd });
}
