import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { claudeProgram } from '../support/real-claude.ts';
import { clientWithPlugin, toolNamed } from './with-plugin.ts';

const call = (name, input) => ({ tool: { name: toolNamed(name), input } });
const inOrder =
  (...answers) =>
  () =>
    answers.shift() ?? { text: 'Done.' };
const lastRequest = ({ requests }) => JSON.stringify(requests.findLast(({ body }) => body.tools?.length).body.messages);

describe.skipIf(!claudeProgram)('in the real client', { timeout: 120_000 }, () => {
  test('an MCP call changes the task tree', async () => {
    const script = inOrder(call('task', { command: 'init' }), call('task', { command: 'add', title: 'Draw tides' }));
    const { claude, server } = await clientWithPlugin(script);
    expect(await claude.run(['-p', 'Plan the chart.', '--allowedTools', toolNamed('task')])).toMatchObject({
      exitCode: 0,
    });
    expect(lastRequest(server)).toContain('01-draw-tides');
    expect(readFileSync(join(claude.project, '.claude/tasks/01-draw-tides.md'), 'utf8')).toContain('# Draw tides');
  });

  test('the capture skill loads, and its steps save an item of the running session', async () => {
    const wish = 'The tide chart is hard to read at night.';
    const entry = {
      adminQuote: wish,
      intentTitle: 'The chart reads well at night',
      doneMeans: 'I can read it.',
      reasoning: 'Not dealt with.',
    };
    const session = crypto.randomUUID();
    const { claude, server, machine } = await clientWithPlugin(
      inOrder(
        { text: 'I see.' },
        call('capture', { step: 'prompt' }),
        call('capture', { step: 'check', reply: JSON.stringify({ items: [entry] }) }),
        call('capture', { step: 'save' }),
      ),
    );
    await claude.run(['-p', wish, '--session-id', session]);
    await claude.run(['-p', '/loose-ends:capture', '--resume', session, '--allowedTools', toolNamed('capture')]);
    expect(lastRequest(server)).toContain(`or else \`${session}\``);
    const record = readFileSync(join(machine.data, `records/compactions/session-${session}.json`), 'utf8');
    expect(JSON.parse(record).incompleteItems).toMatchObject([{ title: entry.intentTitle, status: 'pending' }]);
  });

  test('the plugin is valid, and the model is offered each skill', async () => {
    const { claude, server } = await clientWithPlugin(inOrder());
    const validated = await claude.run(['plugin', 'validate', join(claude.config, 'skills/loose-ends')]);
    expect(validated).toMatchObject({ exitCode: 0, stdout: expect.stringContaining('ui.render') });
    await claude.run(['-p', 'Hello.']);
    for (const skill of ['capture', 'handoff', 'resume', 'tasks'])
      expect(lastRequest(server)).toContain(`loose-ends:${skill}`);
  });
});
