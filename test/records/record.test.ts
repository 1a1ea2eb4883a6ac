import { spawnSync } from 'node:child_process';
import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { BIN } from '../support/core.ts';
import { ASKED, answer, titlesOf, withSession } from './support.ts';

test('capture prints the list, then saves a record that keeps the field rules', () => {
  const { machine, session, path, record } = withSession();
  const { stdout, status } = machine.cli(['capture']);
  expect(status).toBe(0);
  expect(stdout).toMatch(
    /^## INCOMPLETE_TASKS\n\n\[55\] Add a dark theme.*\nDone means: I have what I asked for: "Add/,
  );
  expect(stdout).toContain('implicit intent was not looked for');
  expect(stdout).toContain(`Read back 1 item: 1 pending.\nPERSISTED: ${path}\nReview, approve`);
  const { compactedSession, incompleteItems, ...rest } = record();
  expect(rest).toMatchObject({ id: `session-${session.id}`, sessionId: session.id, kind: 'compactions', auto: false });
  expect(compactedSession.length).toBeGreaterThanOrEqual(200);
  const [entry] = incompleteItems;
  expect(entry).toMatchObject({
    text: entry.title,
    status: 'pending',
    priority: 55,
    doneMeans: expect.stringContaining(ASKED),
  });
  expect(entry.intentStatement).toMatch(/^When /);
  expect(entry.content).toContain(`They said: "${ASKED}"`);
});

test('the audit view prints the label once, with the evidence, the status and no invented risks', () => {
  const { machine, file } = withSession();
  const reply = file('reply.json', [answer({ evidenceOfCompletion: 'a diagnosis', taskStatus: 'not_started' })]);
  const [first] = machine.cli(['capture', '--audit', '--reply', reply]).stdout.split('INCOMPLETE TASK 2/2');
  expect(first.match(/Done means/g)).toHaveLength(1);
  for (const line of ['Evidence: a diagnosis', 'Status: not_started', 'Risks: none'])
    expect(first).toContain(`  ${line}\n`);
});

test('capture honours the session, and fails with none or with a bad reply', () => {
  const { machine, session, file } = withSession();
  const other = machine.session({ at: Date.now() + 5000 }).prompt('Hello.');
  expect(machine.json(['capture']).session).toBe(session.id);
  expect(machine.json(['capture', other.id.slice(0, 8)]).session).toBe(other.id);
  expect(machine.json(['capture'], { env: { CLAUDE_CODE_SESSION_ID: other.id } }).session).toBe(other.id);
  for (const args of [['nothing'], ['--reply', file('reply.txt', 'Sorry.')], ['--reply', 'absent.json']]) {
    expect(machine.cli(['capture', ...args])).toMatchObject({
      status: 1,
      stdout: expect.stringMatching(/^NOT PERSISTED/),
    });
  }
});

test('capturing twice changes nothing and resets no decision', async () => {
  const { machine, capture, path, record } = withSession();
  const { items } = await capture([answer()]);
  machine.cli(['approve', items[1].id]);
  machine.cli(['priority', items[1].id, '7']);
  expect(record().incompleteItems[1]).toMatchObject({ status: 'approved', priority: 7 });
  const before = readFileSync(path, 'utf8');
  machine.clock.ahead = 60_000;
  await capture([answer()]);
  await capture();
  expect(readFileSync(path, 'utf8')).toBe(before);
});

test("later items are appended, and positions and others' keys outlive even the file", async () => {
  const { capture, path, record } = withSession();
  await capture();
  const [entry] = record().incompleteItems;
  writeFileSync(
    path,
    JSON.stringify({ ...record(), repo: 'shop', incompleteItems: ['by hand', { ...entry, owner: 'ops' }] }),
  );
  await capture([answer()]);
  const expected = {
    repo: 'shop',
    incompleteItems: ['by hand', { title: entry.title, owner: 'ops' }, { priority: 80 }],
  };
  expect(record()).toMatchObject(expected);
  writeFileSync(path, '{"incompleteItems": [');
  await capture();
  expect(record()).toMatchObject(expected);
  expect(readdirSync(dirname(path))).toHaveLength(2);
});

test('a decision is saved, and says so, when its record cannot follow', async () => {
  const { machine, capture, path } = withSession();
  const { items } = await capture();
  rmSync(dirname(path), { recursive: true });
  writeFileSync(dirname(path), '');
  expect(machine.cli(['approve', items[0].id])).toMatchObject({
    status: 0,
    stderr: expect.stringContaining('record is behind'),
  });
  expect(machine.json(['queue']).items).toHaveLength(1);
});

test("the queue has this project's approved items by priority, until they are completed", async () => {
  const { machine, capture, path, record } = withSession();
  machine.session().prompt('Translate the footer into Dutch.').interrupt();
  const { items } = await capture([answer({ priority: 20 })]);
  expect(machine.json(['queue']).items).toEqual([]);
  await machine.call('items.decide', { ids: (await machine.items()).map((item) => item.id), status: 'approved' });
  expect(machine.json(['queue']).items).toMatchObject([
    { priority: 55, quote: ASKED, context: { record: path } },
    { priority: 20 },
  ]);
  expect(machine.cli(['queue']).stdout).toContain(`They said: "${ASKED}"`);
  machine.cli(['complete', items[0].id]);
  expect(titlesOf(machine.json(['queue']).items)).toEqual([items[1].title]);
  expect(record().incompleteItems.map((entry) => entry.status)).toEqual(['completed', 'approved']);
});

test('a request that a question took over is listed and queued as the request', async () => {
  const { machine, session, capture } = withSession();
  session
    .prompt('What time is it in Oslo?')
    .ask(['Want me to add the dark theme to the settings page?', 'Yes', 'No'])
    .exit();
  expect(await machine.items()).toMatchObject([{ kind: 'question' }]);
  const { items } = await capture();
  expect(items).toMatchObject([{ kind: 'request', quote: ASKED, open: true }]);
  await machine.call('items.decide', { ids: [items[0].id], status: 'approved' });
  expect((await machine.call('queue')).items).toMatchObject([{ id: items[0].id }]);
});

/** In a namespace of its own, anyone may mount, and the mount goes when the command ends. */
const canMount = spawnSync('unshare', ['-rm', 'mount', '-t', 'tmpfs', 'tmpfs', '/tmp']).status === 0;

test.for([
  ['the records', 'records', 0],
  ['the records, midway through the file', 'records', 4096],
  ['the whole data folder', '', 0],
])('a full disk under %s gives NOT PERSISTED and leaves the old record whole', ([, folder, spare], { skip }) => {
  skip(!canMount, 'this machine cannot mount a small tmpfs in a namespace of its own');
  const { machine, path, file } = withSession();
  const disk = join(machine.data, String(folder));
  mkdirSync(disk, { recursive: true });
  const reply = file('reply.json', [answer({ intent: 'It is quick. '.repeat(300) })]);
  const script = `mount -t tmpfs -o size=2m tmpfs "$1" && "$2" "$3" capture >/dev/null && cp "$4" before.json || exit 9
    cat /dev/zero >"$1/filler" 2>/dev/null; truncate -s -${spare} "$1/filler"
    "$2" "$3" capture --reply "$5"; code=$?; cp "$4" after.json; ls "$(dirname "$4")" >left; exit $code`;
  const args = ['-rm', 'sh', '-c', script, 'sh', disk, process.execPath, BIN, path, reply];
  const { status, stdout } = spawnSync('unshare', args, { env: machine.env, cwd: machine.home, encoding: 'utf8' });
  const read = (name) => readFileSync(join(machine.home, name), 'utf8');
  expect(status).toBe(1);
  expect(stdout).toMatch(/^NOT PERSISTED — /m);
  expect(stdout).not.toMatch(/^PERSISTED/m);
  if (folder) expect(stdout).toMatch(/Large invoice exports.*no space left on device\. Items printed above/s);
  expect(read('after.json')).toBe(read('before.json'));
  expect(read('left').trim().split('\n')).toHaveLength(1);
});
