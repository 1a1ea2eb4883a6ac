import { join } from 'node:path';
import { onTestFinished } from 'vitest';
import { scratchMachine } from '../support/core.ts';
import { startMcp } from '../support/mcp-client.ts';
import { repositoryAt } from '../support/repository.ts';

export const WISH = 'Add a tide table for the north pier.';
const REPLY = 'I added the chart. I still need to write the tide table tests.\n\nShould the chart show metres or feet?';

/** Two projects with a session each, and a server in the first. */
export async function twoProjects(env = {}) {
  const machine = scratchMachine();
  const [ours, theirs] = ['work/tides', 'work/ledger'].map((name) => repositoryAt(join(machine.home, name)));
  const session = machine.session({ cwd: ours.root }).prompt(WISH).edit('src/chart.ts').reply(REPLY);
  const foreign = machine
    .session({ cwd: theirs.root })
    .prompt('Chart the quarterly invoices.')
    .reply('I still need to reconcile the invoices.');
  const serve = async (cwd = ours.root, more = env) => {
    const server = await startMcp({ ...machine.env, ...more }, cwd);
    onTestFinished(server.close);
    return server;
  };
  const itemOf = async (kind, { id } = session) =>
    (await machine.items()).find((item) => item.kind === kind && item.session === id);
  return { machine, ours, theirs, session, foreign, serve, itemOf, ...(await serve()) };
}
