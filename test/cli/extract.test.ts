import { appendFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { scratchMachine } from '../support/core.ts';

const create = (session, id, subject) =>
  session
    .call('TaskCreate', { subject, description: `About ${subject}` })
    .result('', { toolUseResult: { task: { id } } });
const update = (session, input) => session.call('TaskUpdate', input).result();

test('extract keeps all that the person typed, and nothing else', () => {
  const machine = scratchMachine();
  const session = machine
    .session()
    .prompt('no')
    .prompt('修好它')
    .prompt('<system-reminder>x</system-reminder>fix login');
  session
    .midTurn('and the logo')
    .interrupt()
    .user('Body of a skill', { isMeta: true })
    .user('So far…', { isCompactSummary: true });
  session.user('<command-name>/clear</command-name><command-args></command-args>');
  session.user(
    '<command-message>ship</command-message><command-name>/ship</command-name><command-args>to staging</command-args>',
  );
  session.user('<local-command-stdout>ok</local-command-stdout>').user('Stop hook feedback:\nlint');
  appendFileSync(session.path, Buffer.from('{"type":"user","message":{"content":"修').subarray(0, -1));
  machine.session().prompt('A newer session.');

  expect(JSON.parse(machine.cli(['extract', session.id.slice(0, 8)]).stdout)).toMatchObject({
    session_uuid: session.id,
    transcript_path: session.path,
    total_user_messages: 5,
    user_messages_verbatim: ['no', '修好它', 'fix login', 'and the logo', '/ship to staging'],
  });
});

test('extract replays tasks by their real ids, and counts tools by name', () => {
  const machine = scratchMachine();
  const session = machine.session().prompt('Go.');
  for (const [id, subject] of Object.entries({ 7: 'Test', 8: 'Test', 9: 'Draft', 10: 'Drop', 11: 'Redo' }))
    create(session, id, subject);
  update(session, { taskId: 7, status: 'completed' });
  update(session, { taskId: '9', status: 'in_progress', subject: 'Write' });
  update(session, { taskId: '10', status: 'deleted' });
  update(session, { taskId: '11', status: 'completed' });
  update(session, { taskId: '11', status: 'pending' });
  for (const tool of ['MultiEdit', 'NotebookEdit', 'Write', 'Bash', 'BashOutput', 'Task', 'Agent', 'Skill'])
    session.call(tool, {}).result();
  session
    .call('TodoWrite', { todos: [{ content: 'Ship', status: 'pending' }] })
    .result()
    .ask(['A?'], ['B?']);

  const extracted = machine.json(['extract', session.id]);
  expect(extracted).toMatchObject({ tasks_created: 6, tasks_completed: 1 });
  expect(extracted.incomplete_tasks).toEqual([
    { subject: 'Test', description: 'About Test', status: 'pending' },
    { subject: 'Write', description: 'About Draft', status: 'in_progress' },
    { subject: 'Redo', description: 'About Redo', status: 'pending' },
    { subject: 'Ship', description: '', status: 'pending' },
  ]);
  expect(extracted.tool_summary).toEqual({ Edit: 2, Write: 1, Bash: 1, Agent: 2, Skill: 1, other: 13 });
});

test('extract with no transcript says so in JSON, and fails', () => {
  expect(scratchMachine().cli(['extract'])).toMatchObject({ status: 1, stdout: '{"error":"NO_SESSION_FOUND"}\n' });
});
