import { expect } from 'vitest';
import { scratchMachine } from '../support/core.ts';
import { modelServer } from '../support/model-server.ts';
import { realClaude } from '../support/real-claude.ts';

export const toolNamed = (name) => `mcp__plugin_loose-ends_tools__${name}`;

/** The real client with the plugin installed. `script` answers the conversation, and not the requests for a title. */
export async function clientWithPlugin(script) {
  const server = await modelServer(({ body }) => (body.tools?.length ? script(body) : { text: '{"title":"Tides"}' }));
  const claude = realClaude(server);
  const machine = scratchMachine(claude.folders);
  expect(machine.cli(['plugin', 'install'])).toMatchObject({ status: 0 });
  return { server, claude, machine };
}
