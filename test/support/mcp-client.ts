import { fileURLToPath } from 'node:url';
import { Client } from '@modelcontextprotocol/client';
import { StdioClientTransport } from '@modelcontextprotocol/client/stdio';

const BIN = fileURLToPath(new URL('../../bin/loose-ends.js', import.meta.url));

/** The official client on the built server, started in `cwd`. The caller must `close` it. */
export async function startMcp(env, cwd) {
  const client = new Client({ name: 'test', version: '1.0.0' });
  const transport = new StdioClientTransport({ command: process.execPath, args: [BIN, 'mcp'], env, cwd });
  await client.connect(transport);
  return {
    pid: transport.pid,
    close: () => client.close(),
    tools: async () => (await client.listTools()).tools,
    /** The reply, or a rejection with the tool's error. */
    async call(name, input = {}) {
      const { isError, content } = await client.callTool({ name, arguments: input });
      if (isError) throw new Error(content[0].text);
      return JSON.parse(content[0].text);
    },
  };
}
