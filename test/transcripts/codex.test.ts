import { appendFileSync, copyFileSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { readAlone, scan } from '../../src/main/core/scan.ts';
import { loadEvents } from '../../src/main/core/store/events.ts';
import { readSession } from '../../src/main/core/store/sessions.ts';
import { invocationsIn } from '../../src/main/core/transcripts/codex/script.ts';
import { readSummary } from '../../src/main/core/transcripts/codex/summary.ts';
import { quotesOf, scratchMachine } from '../support/core.ts';
import { rollout } from '../support/rollout.ts';

const fresh = (options = {}) => rollout(scratchMachine(), options);
const eventsOf = async ({ path }, ...kinds) =>
  (await readAlone(path)).conversation.events.filter(({ kind }) => kinds.includes(kind));
const itemsOf = async ({ path }, kind) => (await scan(path)).items.filter((item) => item.kind === kind);
const openOf = async (session, kind) => quotesOf((await itemsOf(session, kind)).filter(({ open }) => open));

describe.each([true, false])('legacy client: %s', (legacy) => {
  test('speech counts once, and the client’s text is not the person’s', async () => {
    const session = fresh({ legacy })
      .start()
      .message('user', '<environment_context>Never use tabs.</environment_context>')
      .say('# Context from my IDE setup:\n\n## Open tabs:\n- a.ts\n\n## My request for Codex:\nFix the cart.\n')
      .reply('Looking.', 'commentary')
      .say('And the till.')
      .reply('Both work.')
      .prompt('<heartbeat>Check the build.</heartbeat>')
      .reply('Green.')
      .event('entered_review_mode')
      .prompt('Review the changes.')
      .say('Review the changes.')
      .event('exited_review_mode')
      .reply('No findings.');
    expect((await eventsOf(session, 'person', 'reply')).map(({ via, text }) => [via, text])).toEqual([
      ['prompt', 'Fix the cart.'],
      [undefined, 'Looking.'],
      ['mid-turn', 'And the till.'],
      [undefined, 'Both work.'],
      [undefined, 'Green.'],
      ['command', '/review'],
      [undefined, 'No findings.'],
    ]);
  });

  test('turns that were rolled back leave nothing open', async () => {
    const session = fresh({ legacy }).prompt('Fix the cart.').reply('Fixed. Should I deploy the cart?');
    session.prompt('Look at the till.').reply('Should I rewrite the till?').prompt('Hm.').reply('Waiting.');
    session.event('thread_rolled_back', { num_turns: 1 }).event('thread_rolled_back', { num_turns: 1 });
    session.prompt('How long does the linter take?').reply('A minute.');
    expect(quotesOf(await itemsOf(session, 'question'))).toEqual(['Should I deploy the cart?']);
  });
});

const PASSED = 'Tests  4 passed (4)';
const FAILED = 'Tests  1 failed | 3 passed (4)';
const SCRIPT = 'const cmd = `npm test`; const r = await tools.exec_command({ cmd }); text(r.output);';
const ended = (code, output) => ({ command: ['bash', '-lc', 'npm test'], exit_code: code, aggregated_output: output });
const PATCH = '*** Begin Patch\n*** Update File: README.md\n*** Update File: src/cart.ts\n*** End Patch';
const started = (s) => s.call('exec_command', { cmd: 'npm test' }).process('running with session ID 7');
const polled = (s, code) => started(s).call('write_stdin', { session_id: 7 }).process(`exited with code ${code}`);

test.each([
  ['a direct run', true, (s) => s.run('npm test'), 'verified'],
  ['a failed run', true, (s) => s.run('npm test', 1, FAILED), 'contradicted'],
  [
    'the old shell tool',
    true,
    (s) => s.call('shell', ended()).output('{"output":"","metadata":{"exit_code":1}}'),
    'contradicted',
  ],
  ['a run still going', true, started, 'unchecked'],
  ['a run polled to its end', true, (s) => polled(s, 0), 'verified'],
  ['a run polled to a failure', true, (s) => polled(s, 1), 'contradicted'],
  [
    'a refused run',
    true,
    (s) => s.call('exec_command', { cmd: 'npm test' }).output('exec command rejected by user'),
    'unchecked',
  ],
  ['a script that prints the summary', true, (s) => s.custom('exec', SCRIPT).printed(PASSED), 'verified'],
  ['a script that prints a failure', true, (s) => s.custom('exec', SCRIPT).printed(FAILED), 'contradicted'],
  ['a script that prints nothing', true, (s) => s.custom('exec', SCRIPT).printed(), 'unchecked'],
  ['a branch of a script', true, (s) => s.custom('exec', `if (load('x')) { ${SCRIPT} }`).printed(PASSED), 'unchecked'],
  [
    'a script’s reported command',
    false,
    (s) => s.custom('exec', SCRIPT).item('CommandExecution', ended(0, '')).printed(),
    'verified',
  ],
  [
    'a computed command',
    false,
    (s) => s.custom('exec', 'await tools.exec_command(load("x"))').item('CommandExecution', ended(1, FAILED)).printed(),
    'contradicted',
  ],
  [
    'a patch after the run',
    true,
    (s) => s.run('npm test').custom('apply_patch', PATCH).output('Success.'),
    'unchecked',
  ],
  [
    'a patch that failed',
    true,
    (s) => s.run('npm test').custom('apply_patch', PATCH).output('apply_patch verification failed: no'),
    'verified',
  ],
  [
    'a script’s patch',
    false,
    (s) => s.run('npm test').item('FileChange', { status: 'completed', changes: { 'src/cart.ts': {} } }),
    'unchecked',
  ],
  [
    'the person’s own run',
    true,
    (s) =>
      s.message(
        'user',
        '<user_shell_command>\n<command>\nnpm test\n</command>\n<result>\nExit code: 0\nOutput:\n</result>',
      ),
    'verified',
  ],
])('a claim after %s', async (_, legacy, work, verdict) => {
  const session = work(fresh({ legacy }).prompt('Fix the cart.')).reply('All tests pass.');
  expect(await itemsOf(session, 'claim')).toMatchObject([{ verdict }]);
});

test('a script’s command is one call, though the client reports it too', async () => {
  const session = fresh().prompt('Test it.').custom('exec', SCRIPT).item('CommandExecution', ended(0, '')).printed();
  expect(await eventsOf(session, 'call', 'result')).toMatchObject([{ text: 'npm test' }, { outcome: 'ok' }]);
});

test('scripts are parsed: comments and strings call nothing', () => {
  expect(invocationsIn('// tools.a({})\ntext("tools.b({})"); await tools["c"]({ x: [1, y] })')).toEqual([
    { tool: 'c', input: { x: [1, undefined] } },
  ]);
  expect(invocationsIn('await tools.a({')).toEqual([]);
});

test('plan steps are tasks, and a plan that cannot be read replaces none', async () => {
  const plan = "const plan = [{ step: 'Fix the cart', status: 'completed' }, { step: 'Ship it', status: 'pending' }];";
  const session = fresh().prompt('Go.').custom('exec', `${plan} await tools.update_plan({ plan });`).printed('{}');
  session.custom('exec', 'await tools.update_plan({ plan: load("plan") });').printed('{}').reply('Fixed.');
  expect(await openOf(session, 'task')).toEqual(['Ship it']);
});

test('the question tools: only an answer closes a question', async () => {
  const questions = [
    { id: 'db', question: 'Which database should the cart use?', options: [{ label: 'SQLite' }] },
    { id: 'port', question: 'Which port should the till listen on?', options: [{ label: '8080' }] },
  ];
  const session = fresh().prompt('Set it up.').call('request_user_input', { questions });
  session.output('{"answers":{"db":{"answers":["SQLite"]},"port":{"answers":[]}}}');
  const later = [{ title: 'Which currency do prices have?', options: ['Euro'] }];
  session.row('response_item', {
    type: 'function_call',
    name: 'request_user_input_async',
    call_id: 'c1',
    arguments: JSON.stringify({ questions: later }),
  });
  session.item('AgentMessage', { id: 'c1', content: [{ text: later[0].title }], delivery: 'async', questions: later });
  expect(await openOf(session, 'question')).toEqual([later[0].title, questions[1].question]);
  const reply = { questionItemId: '["request_user_input_async","c1",0]', question: later[0].title, answer: 'Euro' };
  session.say(`<send_user_message_question_reply>\n${JSON.stringify([reply])}\n</send_user_message_question_reply>`);
  expect(await openOf(session, 'question')).toEqual([questions[1].question]);
});

describe('a compaction', () => {
  const RULE = 'Fix the cart. Never edit the billing schema.';
  test.each([
    ['keeps what is in the replacement history', 'The cart was fixed by the agent.', [RULE], 'nothing-missing'],
    ['loses what is in neither', 'The cart was fixed by the agent.', [], 'missing'],
    ['with an encrypted summary cannot be compared', '', [], 'cannot-compare'],
  ])('%s', async (_, summary, kept, result) => {
    const machine = scratchMachine();
    const session = rollout(machine).prompt(RULE).custom('apply_patch', PATCH).output('Success.').reply('Fixed.');
    await machine.report();
    session.start().compact(summary, kept).event('task_complete');
    expect(await machine.call('compactions.review', { session: session.id })).toMatchObject([
      { result, kept: { files: { of: summary ? 2 : 0 } } },
    ]);
    expect(await openOf(session, 'rule')).toHaveLength(result === 'missing' ? 1 : 0);
  });

  test('has its pending work under any heading that says so', () => {
    const { pending, nextStep } = readSummary('## Done\n- a\n**Remaining work**\n- b\nNext steps:\n- c');
    expect([pending.trim(), nextStep.trim()]).toEqual(['- b', '- c']);
  });
});

test('reading row by row gives the events of one reading', async () => {
  const machine = scratchMachine();
  const session = polled(rollout(machine).prompt('Fix the cart.'), 1).say('And the till.');
  session.custom('exec', SCRIPT).item('CommandExecution', ended(0, '')).printed().reply('Done.');
  session.event('thread_rolled_back', { num_turns: 1 }).prompt('Again.').compact('Work goes on.', ['Again.']);
  const rows = readFileSync(session.path, 'utf8').split(/(?<=\n)/);
  const stored = ({ store }) => loadEvents(store.index, readSession(store.index, session.id).ref);
  const atOnce = await scratchMachine({ CODEX_HOME: machine.env.CODEX_HOME }).use(stored);
  writeFileSync(session.path, '');
  await machine.use(async (core) => {
    for (const row of rows) {
      appendFileSync(session.path, row);
      await core.indexer.catchUp();
    }
    expect(stored(core)).toEqual(atOnce);
  });
});

test('a rollout is known under any name', async () => {
  const machine = scratchMachine();
  const session = rollout(machine).prompt('Fix the cart.').reply('Fixed. Should I deploy it?');
  const copy = join(machine.home, 'saved.jsonl');
  copyFileSync(session.path, copy);
  expect(await scan(copy)).toMatchObject({ session: session.id, items: [{ kind: 'question' }] });
});
