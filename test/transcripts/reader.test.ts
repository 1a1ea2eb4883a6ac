import { appendFileSync, readFileSync, writeFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { readAlone } from '../../src/main/core/scan.ts';
import { scratchFolder } from '../support/scratch.ts';
import { transcript } from '../support/transcript.ts';

const session = (options = {}) => transcript(scratchFolder(), options);
const eventsOf = async ({ path }) => (await readAlone(path)).conversation.events;
const saidIn = async (file) =>
  (await eventsOf(file)).filter((it) => it.kind === 'person').map((it) => [it.via, it.text]);

describe("the person's words", () => {
  test('are found in all six places', async () => {
    const file = session()
      .prompt('Tidy the router.')
      .call('Bash', { command: 'ls' })
      .midTurn('And the footer.')
      .result();
    file.call('Bash', { command: 'rm old.js' }).refuse('Keep that file');
    file.ask(['Which style?', 'Plain', 'Fancy']).answer({ 'Which style?': 'Plain' });
    file.user(
      '<command-message>ship</command-message>\n<command-name>/ship</command-name>\n<command-args>to staging</command-args>',
    );
    file.user('<bash-input>git status</bash-input>');
    expect(await saidIn(file)).toEqual([
      ['prompt', 'Tidy the router.'],
      ['mid-turn', 'And the footer.'],
      ['feedback', 'Keep that file'],
      ['answer', 'Plain'],
      ['command', '/ship to staging'],
      ['shell', 'git status'],
    ]);
  });

  test.each([
    ['a skill body', 'Review everything.', { isMeta: true }],
    ['a summary', 'The user asked for tests.', { isCompactSummary: true }],
    ["a subagent's brief", 'Find all callers.', { isSidechain: true }],
    ['a carried plan', 'Implement the following plan: x', { planContent: 'x' }],
    ['a row of machine origin', 'Wake up.', { origin: { kind: 'scheduler' } }],
    ['a task report', '<task-notification><status>completed</status></task-notification>', {}],
    ['a teammate', '<teammate-message teammate_id="a">Done.</teammate-message>', {}],
    ['command output', '<local-command-stdout>Bye</local-command-stdout>', {}],
    ['shell output', '<bash-stdout>ok</bash-stdout><bash-stderr></bash-stderr>', {}],
    ['an interruption', '[Request interrupted by user for tool use]', {}],
    ['hook feedback', 'Stop hook feedback:\nRun the linter', {}],
    ['a bare reminder', '<system-reminder>Be brief.</system-reminder>', {}],
  ])('do not include %s, as a row or in the queue', async (_, text, fields) => {
    const file = session();
    if (Object.keys(fields).length === 0) file.midTurn(text);
    expect(await saidIn(file.user(text, fields))).toEqual([]);
  });

  test('are kept without the wrappers around them, however short', async () => {
    const file = session().prompt('<system-reminder>Be brief.</system-reminder>\nno');
    file.user([
      { type: 'text', text: '<ide_opened_file>a.ts</ide_opened_file>' },
      { type: 'text', text: '<div> is misaligned' },
    ]);
    expect(await saidIn(file)).toEqual([
      ['prompt', 'no'],
      ['prompt', '<div> is misaligned'],
    ]);
  });

  test("leave out the client's boilerplate on a declined question", async () => {
    const file = session().ask(['Which port?', '80']).refuse('The user wants to clarify these questions.');
    expect(await saidIn(file)).toEqual([]);
  });

  test('are told from failures in clients that did not mark a refusal', async () => {
    const file = session({ version: '2.0.5' });
    file.call('Bash', { command: 'git push' }).result('please rebase first', { isError: true });
    file.call('Bash', { command: 'git push' }).result('fatal: please set a remote', { isError: true });
    expect(await saidIn(file)).toEqual([['feedback', 'please rebase first']]);
  });

  test('are read from a question tool served over MCP', async () => {
    const file = session().call('mcp__host__AskUserQuestion', {
      questions: [{ question: 'Which port?', options: ['80'] }],
    });
    file.result('User has answered your questions: "Which port?"="8080".');
    expect((await eventsOf(file)).at(-1)).toMatchObject({ via: 'answer', question: 'Which port?', text: '8080' });
  });
});

describe('a queued message', () => {
  test('counts once, at its delivery, under its first key', async () => {
    const file = session().prompt('Build it.').queue('enqueue', 'Then deploy.');
    const waiting = (await eventsOf(file)).at(-1);
    file.reply('Built.').queue('dequeue').prompt('Then deploy.');
    const events = await eventsOf(file);
    expect(events.map((event) => event.text)).toEqual(['Build it.', 'Built.', 'Then deploy.']);
    expect(events.at(-1)).toMatchObject({ key: waiting.key, typedAtLine: 2, line: 5, via: 'prompt' });
  });

  test('stays where the queue is its only trace, and goes when it is taken back', async () => {
    const file = session().queue('enqueue', 'Use tabs.').queue('remove');
    file.queue('enqueue', 'Never mind.').queue('popAll', 'Never mind.').queue('enqueue', '/model');
    expect(await saidIn(file)).toEqual([['queued', 'Use tabs.']]);
  });

  test('is not the person when it turns out to be scheduled', async () => {
    const file = session().queue('enqueue', 'Check the deploy.').user('Check the deploy.', { isMeta: true });
    expect(await saidIn(file)).toEqual([]);
  });
});

test('the blocks of one message make one final message', async () => {
  const file = session().prompt('Go.').aside('Looking.').run('ls').reply('First half.').reply('Second half.');
  const [turn] = (await readAlone(file.path)).conversation.turns;
  expect(turn.finalMessage.map((reply) => reply.text)).toEqual(['First half.', 'Second half.']);
});

test('replayed rows count once', async () => {
  const file = session().prompt('Go.').reply('Gone.');
  appendFileSync(file.path, readFileSync(file.path));
  expect((await eventsOf(file)).map((event) => event.line)).toEqual([1, 2]);
});

test('a rewind drops the abandoned branch', async () => {
  const file = session().prompt('One.').reply('Did one.');
  const branchPoint = file.lastUuid;
  file.prompt('Two.').reply('Did two.').lastUuid = branchPoint;
  file.prompt('Three.');
  expect((await eventsOf(file)).map((event) => event.text)).toEqual(['One.', 'Did one.', 'Three.']);
});

test('a compaction keeps what came before it', async () => {
  const file = session().prompt('One.');
  const compactMetadata = { trigger: 'manual', preservedMessages: { uuids: [file.lastUuid] } };
  file
    .row({ type: 'system', subtype: 'compact_boundary', compactMetadata })
    .user('Summary.', { isCompactSummary: true });
  const [prompt, compaction, summary] = await eventsOf(file);
  expect(compaction).toMatchObject({ kind: 'compaction', trigger: 'manual', preserved: [prompt.key] });
  expect(summary).toMatchObject({ kind: 'summary', text: 'Summary.' });
});

test('tool output and file contents are not kept', async () => {
  const file = session().run('cat > a.txt <<EOF\nfile body\nEOF\nwc a.txt', 'printed output', 1);
  const events = await eventsOf(file);
  expect(events).toMatchObject([{ text: 'cat > a.txt <<EOF\nEOF\nwc a.txt' }, { outcome: 'failed' }]);
  expect(JSON.stringify(events)).not.toMatch(/file body|printed output/);
});

describe('lines', () => {
  test('that are broken are counted, and the rest is read', async () => {
    const file = session()
      .prompt('One.')
      .raw('{"type":"user",')
      .raw('[]')
      .raw({ type: 'assistant', message: { content: 7 } });
    const { bookmark, conversation } = await readAlone(file.raw({ type: 'new-in-2030' }).prompt('Two.').path);
    expect(bookmark).toMatchObject({ badLines: 3, firstBadLine: 2 });
    expect(conversation.events.map((event) => event.line)).toEqual([1, 6]);
  });

  test('may be long, and may hold Unicode line separators', async () => {
    const text = `a\u2028b ${'é'.repeat(2_000_000)}`;
    expect((await eventsOf(session().prompt(text).reply('Read.'))).map((event) => event.text)).toEqual([text, 'Read.']);
  });

  test('read the same with a BOM, CRLF and no final newline', async () => {
    const file = session().prompt('One.').reply('Two.');
    const clean = await eventsOf(file);
    writeFileSync(file.path, `\ufeff${readFileSync(file.path, 'utf8').trim().replaceAll('\n', '\r\n')}`);
    expect(await eventsOf(file)).toEqual(clean);
  });
});
