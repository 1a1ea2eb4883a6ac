import { randomUUID } from 'node:crypto';
import { appendFileSync, globSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { recapOf } from '../../src/main/core/findings/recap/recap.ts';
import { composeHandoff } from '../../src/main/core/handoffs/compose/compose.ts';
import { readAlone, scan } from '../../src/main/core/scan.ts';
import { scratchMachine } from '../support/core.ts';
import { modelServer } from '../support/model-server.ts';
import { claudeProgram, realClaude } from '../support/real-claude.ts';
import { rollout } from '../support/rollout.ts';
import { scratchFolder } from '../support/scratch.ts';
import { transcript } from '../support/transcript.ts';

const PASS = 'Tests  12 passed (12)';
const AT = Date.now() - 60_000;

const tested = (config = scratchFolder()) =>
  transcript(config, { at: AT }).prompt('Mend the cart').run('npm test', PASS);
const delegate = (session, input = {}) => session.call('Agent', { description: 'Round the totals', ...input });
const report = (session, details = {}) =>
  session.result('Done.', { toolUseResult: { status: 'completed', agentId: 'a1', ...details } });
const fileOf = (session, id) => join(session.path.replace('.jsonl', ''), 'subagents', `agent-${id}.jsonl`);
const claimOf = async ({ path }) => (await scan(path)).items.findLast(({ kind }) => kind === 'claim');

/** Appends to a subagent's transcript, at a time between the session's last row and its next. */
function work(session, steps, { id = 'a1', late = 0, ...envelope } = {}) {
  const timestamp = new Date(AT + session.lines + late).toISOString();
  const written = steps(transcript(scratchFolder(), { timestamp, isSidechain: true, agentId: id, ...envelope }));
  mkdirSync(dirname(fileOf(session, id)), { recursive: true });
  appendFileSync(fileOf(session, id), readFileSync(written.path));
  return session;
}

const claimAfter = (steps, options = {}) =>
  claimOf(report(work(delegate(tested()), steps, options)).reply('Tests pass.'));

test("a subagent's edit makes an earlier run stale", async () => {
  const session = report(work(delegate(tested()), (it) => it.edit('cart.ts'))).reply('Tests pass.');
  expect(await claimOf(session)).toMatchObject({
    verdict: 'unchecked',
    open: true,
    receipt: { editedSince: '/home/dev/shop/cart.ts' },
  });
  expect(await claimOf(session)).not.toHaveProperty('maybe');
  expect(recapOf((await readAlone(session.path)).conversation).receipts).toMatchObject([{ state: 'unchecked' }]);
  expect(await claimAfter((it) => it.run("sed -i 's/a/b/' cart.ts"))).toMatchObject({ verdict: 'unchecked' });
});

test.each([
  ['reads', (it) => it.call('Read', { file_path: 'cart.ts' }).result('...')],
  ['edits a document', (it) => it.edit('README.md')],
  ['tries the old code in a copy', (it) => it.run('cd /tmp/base && npm test', '1 failed', 1)],
  ['writes a probe', (it) => it.call('Write', { file_path: '/tmp/probe/try.ts' }).result('Written.')],
  ['edits in a worktree', (it) => it.edit('.worktrees/next/cart.ts')],
  ['fails to edit', (it) => it.call('Edit', { file_path: 'cart.ts' }).result('No match', { isError: true })],
])('one that only %s leaves it standing', async (_, steps) => {
  expect(await claimAfter(steps)).toMatchObject({ verdict: 'verified', evidenceLine: 3 });
});

test("a subagent's own run backs a claim, or contradicts it", async () => {
  expect(await claimAfter((it) => it.edit('cart.ts').run('npx vitest run', PASS))).toMatchObject({
    verdict: 'verified',
    why: "A subagent's run passed, and none of its source was edited in between.",
    receipt: { command: 'npx vitest run', passed: 12, bySubagent: true },
  });
  expect(await claimAfter((it) => it.run('npm test', PASS).edit('cart.ts'))).toMatchObject({ verdict: 'unchecked' });
  expect(await claimAfter((it) => it.edit('cart.ts').run('npm test', '1 failed', 1))).toMatchObject({
    verdict: 'contradicted',
  });
});

test('work in the background counts when it happened, not when it was reported', async () => {
  const launched = () => report(delegate(tested()), { status: 'async_launched' });
  const edit = (it) => it.edit('cart.ts');
  const before = work(launched(), edit).run('npm test', PASS).reply('Tests pass.');
  expect(await claimOf(before)).toMatchObject({ verdict: 'verified' });
  const between = work(launched().run('npm test', PASS), edit).reply('Tests pass.');
  expect(await claimOf(between)).toMatchObject({ verdict: 'unchecked' });
  const after = work(launched().run('npm test', PASS).reply('Tests pass.'), edit);
  expect(await claimOf(after)).toMatchObject({ verdict: 'verified' });
});

test.each(['shop/.claude/worktrees/agent-a1', 'shop-copy'])('a subagent in %s proves nothing here', async (place) => {
  const cwd = `/home/dev/${place}`;
  expect(await claimAfter((it) => it.edit('cart.ts').run('npm test', PASS), { cwd })).toMatchObject({
    verdict: 'unchecked',
    maybe: true,
  });
});

test('a failure is only doubtful while the subagent is still at work', async () => {
  const red = (it) => it.run('npm test', '1 failed', 1);
  const session = work(report(delegate(tested()), { status: 'async_launched' }), red).reply('Tests pass.');
  expect(await claimOf(session)).toMatchObject({ verdict: 'contradicted', maybe: true });
});

test('the run that ends last counts', async () => {
  const session = report(delegate(tested()), { status: 'async_launched' }).call('Bash', { command: 'npm test' });
  work(session, (it) => it.run('npm test', PASS)).result('Exit code 1\n1 failed', { isError: true });
  expect(await claimOf(session.reply('Tests pass.'))).toMatchObject({ verdict: 'contradicted' });
});

test('a rewind does not undo what a subagent did meanwhile', async () => {
  const session = report(delegate(tested()), { status: 'async_launched' }).reply('It is at work.');
  const parentUuid = session.lastUuid;
  work(session.prompt('What is a cart?'), (it) => it.edit('cart.ts')).reply('A list of goods.');
  session.user('How does it stand?', { parentUuid }).reply('Tests pass.');
  expect(await claimOf(session)).toMatchObject({ receipt: { editedSince: '/home/dev/shop/cart.ts' } });
});

test.each([
  ['its file holds no row', (it) => it.raw('not JSON')],
  ['the file of one that it started is missing', (it) => report(delegate(it), { agentId: 'a2' })],
])('a claim is doubtful if %s', async (_, steps) => {
  expect(await claimAfter(steps)).toMatchObject({ verdict: 'unchecked', maybe: true });
});

test('the output of a check in the background is followed from one reading to the next', async () => {
  const machine = scratchMachine();
  const session = delegate(tested(machine.env.CLAUDE_CONFIG_DIR));
  work(session, (it) =>
    it
      .call('Bash', { command: 'npm test' })
      .result('Command running in background with ID: b7', { toolUseResult: { backgroundTaskId: 'b7' } })
      .assistant({ type: 'tool_use', id: 'fetch', name: 'TaskOutput', input: { task_id: 'b7' } }),
  ).aside('Waiting.');
  expect(await machine.items()).toEqual([]);
  const content = '<exit_code>1</exit_code>\nTests  1 failed | 11 passed (12)';
  work(session, (it) => it.user([{ type: 'tool_result', tool_use_id: 'fetch', content }]));
  report(session).reply('Tests pass.');
  expect(await machine.items()).toMatchObject([{ verdict: 'contradicted' }]);
});

test('without its transcript, a subagent that may have edited makes a claim doubtful', async () => {
  const after = (input, details = {}) => claimOf(report(delegate(tested(), input), details).reply('Tests pass.'));
  expect(await after({})).toMatchObject({
    verdict: 'unchecked',
    maybe: true,
    title: 'Said tests pass, but code may have changed afterwards',
  });
  expect(await after({ subagent_type: 'Explore' })).toMatchObject({ verdict: 'verified' });
  expect(await after({}, { toolStats: { editFileCount: 0 } })).toMatchObject({ verdict: 'verified' });
  expect(await after({}, { status: 'async_launched' })).toMatchObject({ verdict: 'verified' });
});

test('so does a teammate that was given work, but not one that says goodbye', async () => {
  const message = '<teammate-message teammate_id="totals">\nDone.\n</teammate-message>';
  const team = () =>
    delegate(tested())
      .result('Spawned.', { toolUseResult: { status: 'teammate_spawned' } })
      .user(message)
      .run('npm test', PASS);
  const told = (input) => team().call('SendMessage', input).result('Sent.').user(message).reply('Tests pass.');
  expect(await claimOf(told({ summary: 'Round down instead' }))).toMatchObject({ verdict: 'unchecked', maybe: true });
  expect(await claimOf(told({ type: 'shutdown_request' }))).toMatchObject({ verdict: 'verified' });
});

test("so does a subagent of Codex's, and a patch", async () => {
  const codex = rollout(scratchMachine()).prompt('Mend the cart').run('npm test', 0, PASS);
  codex.call('spawn_agent', { message: 'Round the totals' }).output('{"agent_id":"7"}').reply('Tests pass.');
  expect(await claimOf(codex)).toMatchObject({ verdict: 'unchecked', maybe: true });
  const after = (command) => claimOf(tested().run(command).reply('Tests pass.'));
  expect(await after('git apply /tmp/totals.patch')).toMatchObject({ verdict: 'unchecked', maybe: true });
  expect(await after('git apply --check /tmp/totals.patch')).toMatchObject({ verdict: 'verified' });
  expect(await after('patch -p1 < totals.diff && npm test')).toMatchObject({ verdict: 'verified' });
});

test("an edit through a server's tool makes a run stale", async () => {
  const session = tested().call('mcp__serena__replace_symbol_body', { relative_path: 'src/cart.ts' }).result('OK');
  expect(await claimOf(session.reply('Tests pass.'))).toMatchObject({ receipt: { editedSince: 'src/cart.ts' } });
});

test("a handoff names a subagent's edits, and does not call the run before them verified", async () => {
  const machine = scratchMachine();
  const session = report(work(delegate(tested(machine.env.CLAUDE_CONFIG_DIR)), (it) => it.edit('cart.ts')));
  session.reply('The totals are rounded.');
  const { text } = await machine.use((core) => composeHandoff(core, session.id, 'block', {}));
  expect(text).toMatch(/files-changed:.*cart\.ts/);
  expect(text).toMatch(/npm test.*but cart\.ts was edited afterwards/);
});

test("bad lines and odd files among the subagents' hide no edit", async () => {
  const session = delegate(tested());
  mkdirSync(fileOf(session, 'folder'), { recursive: true });
  writeFileSync(fileOf(session, 'a1'), 'not JSON\n{"type":"user","message":{"content":7}}\n');
  report(work(session, (it) => it.edit('cart.ts'))).reply('Tests pass.');
  expect(await claimOf(session)).toMatchObject({ receipt: { editedSince: '/home/dev/shop/cart.ts' } });
});

test('the index follows a subagent from one append to the next, and keeps its work when its file is emptied', async () => {
  const machine = scratchMachine();
  const session = report(delegate(tested(machine.env.CLAUDE_CONFIG_DIR)), { status: 'async_launched' });
  const id = `toolu_${randomUUID()}`;
  work(session, (it) => it.assistant({ type: 'tool_use', id, name: 'Edit', input: { file_path: '/shop/cart.ts' } }));
  // This step is on disk before the row of the session's that follows it.
  work(session, (it) => it.user([{ type: 'tool_result', tool_use_id: id, content: 'Updated.' }]), { late: 1 });
  session.aside('It is at work.');
  expect(await machine.items()).toEqual([]);

  session.reply('Tests pass.');
  const stale = [{ verdict: 'unchecked', receipt: { editedSince: '/shop/cart.ts' } }];
  expect(await machine.items()).toMatchObject(stale);
  writeFileSync(fileOf(session, 'a1'), '');
  session.prompt('What is a cart?').reply('A list of goods.');
  expect(await machine.items()).toMatchObject(stale);
});

test.skipIf(!claudeProgram || process.platform === 'win32')(
  "a subagent's edit in the real client is caught",
  { timeout: 120_000 },
  async () => {
    const server = await modelServer();
    const claude = realClaude(server);
    writeFileSync(join(claude.project, 'cart.test.js'), "require('node:test')('adds up', () => {});\n");
    const file_path = join(claude.project, 'cart.js');
    const brief = { description: 'Write the cart', prompt: 'BRIEF', subagent_type: 'general-purpose' };
    const own = [
      { name: 'Bash', input: { command: 'node --test' } },
      { name: 'Agent', input: brief },
    ];
    const subagents = [{ name: 'Write', input: { file_path, content: 'exports.total = 0;\n' } }];
    server.answer(({ body }) => {
      if (!body.tools?.length) return { text: 'Cart' };
      const isSubagent = JSON.stringify(body.messages[0]).includes('BRIEF');
      const tool = (isSubagent ? subagents : own).shift();
      return tool ? { tool } : { text: isSubagent ? 'Written.' : 'All tests pass.' };
    });
    const flags = ['--allowedTools', 'Bash,Write,Agent', '--permission-mode', 'acceptEdits'];
    expect((await claude.run(['-p', 'Build the cart', ...flags])).exitCode).toBe(0);

    const [path] = globSync(join(claude.config, 'projects/*/*.jsonl'));
    expect(await claimOf({ path })).toMatchObject({ verdict: 'unchecked', receipt: { editedSince: file_path } });
  },
);
