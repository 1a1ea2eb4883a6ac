import { expect, test } from 'vitest';
import { twoProjects } from '../mcp/support.ts';

const QUESTION =
  'Should the importer guess the harbour from the postal address, or reject every reading with a blank harbour field in the northern gauge feed?';

test('a lead-up goes wherever its title is read without the conversation', async () => {
  const { machine, session, ours, call } = await twoProjects();
  session.prompt('Metres. Now the importer.').reply(QUESTION);
  const { id, title } = (await machine.items()).find(({ quote }) => quote === QUESTION);
  expect(title).toContain('…');
  const printed = (args, input = '') => machine.cli(args, { cwd: ours.root, input }).stdout;

  for (const args of [['list'], ['recap']]) expect(printed(args)).toContain(`${title}\n${' '.repeat(22)}${QUESTION}\n`);
  expect(printed(['handoff'])).toContain(`${title} (Context: ${QUESTION})`);
  expect((await call('recap')).questions).toMatchObject([{ title, leadUp: QUESTION }]);
  machine.cli(['approve', id]);
  const start = { hook_event_name: 'SessionStart', source: 'startup', session_id: 'next', cwd: ours.root };
  expect(printed(['hook'], JSON.stringify(start))).toContain(`Context: ${QUESTION}`);
});
