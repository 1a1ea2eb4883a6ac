import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { appendFileSync, copyFileSync, mkdirSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { withCore } from '../../src/main/core/core.ts';
import { scan } from '../../src/main/core/scan.ts';
import { loadEvents } from '../../src/main/core/store/events.ts';
import { takeLease } from '../../src/main/core/store/lease.ts';
import { BIN, quotesOf, scratchMachine } from '../support/core.ts';
import { transcript } from '../support/transcript.ts';

const asking = (machine, question = 'Should I add an index?') =>
  machine.session().prompt('Speed it up.').reply(question);
const stored = (core) => JSON.parse(JSON.stringify(loadEvents(core.store.index, 1)));

test('a transcript read in any chunks gives the same events and items', async () => {
  const whole = scratchMachine();
  const session = whole.session().prompt('Übersetze 日本語.').queue('enqueue', 'Also the logo.').edit('a.ts');
  session.reply('Done. Should I commit? And do you want a Welsh version?').prompt('Also the logo.');
  session
    .ask(['Which size?', 'Small', 'Large'])
    .answer({ 'Which size?': 'Small' })
    .raw('broken')
    .reply('Shall I push it?');
  const bytes = readFileSync(session.path);
  const expected = await whole.use((core) => [stored(core), core.operations['items.list']({ shelf: 'open' }).items]);
  expect(expected[1].length).toBeGreaterThan(0);

  const lineEnds = [...bytes.keys()].filter((at) => bytes[at] === 0x0a);
  const cut = fc.oneof(fc.nat(bytes.length), fc.constantFrom(...lineEnds));
  await fc.assert(
    fc.asyncProperty(fc.array(cut, { minLength: 1, maxLength: 8 }), async (cuts) => {
      const machine = scratchMachine();
      const { path } = machine.session({ id: session.id });
      await machine.use(async (core) => {
        let from = 0;
        for (const to of [...cuts.sort((a, b) => a - b), bytes.length]) {
          appendFileSync(path, bytes.subarray(from, to));
          from = to;
          await core.indexer.catchUp();
        }
        expect([stored(core), core.operations['items.list']({ shelf: 'open' }).items]).toEqual(expected);
        expect(core.indexer.report().badLines).toMatchObject([{ count: 1, firstLine: 9 }]);
      });
    }),
    { seed: 27, numRuns: 25 },
  );
});

test('with nothing new, nothing is read', async () => {
  const machine = scratchMachine();
  asking(machine);
  expect(await machine.use((core) => core.indexer.catchUp())).toBe(false);
});

test.each([
  ['a shorter one', 'Add a cache?'],
  ['one of the same length', 'Should I add an alias?'],
  ['a longer one', 'Should I add an index on the orders table?'],
])('a transcript that is replaced by %s is read afresh', async (_, question) => {
  const machine = scratchMachine();
  const { path } = asking(machine);
  await machine.report();
  writeFileSync(path, readFileSync(path, 'utf8').replace('Should I add an index?', question));
  expect(quotesOf(await machine.items())).toEqual([question]);
});

test('items and their evidence outlive the transcript, and a change of finder', async () => {
  const machine = scratchMachine();
  const { path } = asking(machine);
  const [item] = await machine.items();
  rmSync(path);
  await machine.use((core) => core.store.index.exec('UPDATE sessions SET finderVersion = 0; DELETE FROM items'));

  const { conversation, session } = await machine.call('items.evidence', { id: item.id });
  const marked = conversation.messages.find((message) => message.mark);
  expect(marked.text.slice(...marked.mark)).toBe('Should I add an index?');
  expect(session.resumeCommand).toBeNull();
  expect((await machine.call('health')).outlived).toBe(1);
});

test('every file is indexed or skipped with a reason', async () => {
  const machine = scratchMachine();
  const good = asking(machine);
  const beside = (name) => join(dirname(good.path), name);
  writeFileSync(beside('noise.jsonl'), 'not\njson\n');
  writeFileSync(beside('foreign.jsonl'), '{"level":"info"}\n');
  symlinkSync(beside('nowhere'), beside('dangling.jsonl'));
  mkdirSync(beside('folder.jsonl'));
  copyFileSync(good.path, beside('agent-1a2b.jsonl'));

  for (const _ of ['first reading', 'second reading']) {
    const { sessions, skipped } = await machine.report();
    expect(sessions).toBe(1);
    expect(Object.fromEntries(skipped.map(({ path, reason }) => [basename(path), reason]))).toEqual({
      'dangling.jsonl': 'no such file or directory',
      'folder.jsonl': 'it is not a file',
      'foreign.jsonl': 'it holds no Claude Code records',
      'noise.jsonl': 'none of its lines could be read as JSON',
    });
  }
  expect((await machine.call('overview')).skipped).toBe(4);
});

test('links and added folders are followed, and a session counts once', async () => {
  const machine = scratchMachine();
  const elsewhere = join(machine.home, 'work config');
  const linked = transcript(elsewhere, { cwd: '/srv/api' }).prompt('Hello.');
  transcript(elsewhere, { cwd: '/srv/web' }).prompt('Hello.');
  asking(machine);
  symlinkSync(dirname(linked.path), join(machine.config, 'projects', 'link'));
  expect(await machine.report()).toMatchObject({ sessions: 2, skipped: [] });
  await machine.call('settings.update', { sourceFolders: [elsewhere] });
  expect(await machine.report()).toMatchObject({ sessions: 3, skipped: [] });
});

test('threads give what a scan gives, also when several processes catch up at once', async () => {
  const machine = scratchMachine();
  const sessions = Array.from({ length: 90 }, (_, nth) => asking(machine, `Should I add index ${nth}?`));
  const rivals = [1, 2, 3].map(() => spawn(process.execPath, [BIN, 'index'], { env: machine.env, stdio: 'ignore' }));
  const exits = Promise.all(rivals.map((rival) => once(rival, 'exit')));
  const items = await machine.items();
  expect((await exits).map(([code]) => code)).toEqual([0, 0, 0]);

  const scanned = (await Promise.all(sessions.map(({ path }) => scan(path)))).flatMap((result) => result.items);
  const byId = (a, b) => a.id.localeCompare(b.id);
  expect(items).toHaveLength(90);
  expect(items.sort(byId)).toEqual(scanned.sort(byId));
});

test('a process that lives on catches up in another, and says so if that one dies', async () => {
  const machine = scratchMachine();
  for (let nth = 0; nth < 50; nth++) asking(machine, `Should I add index ${nth}?`);
  const inIndexer = (name) => new URL(`../../src/main/core/indexer/${name}`, import.meta.url);
  const catchUpIn = (hostScript) =>
    withCore({ env: machine.env, workerScript: inIndexer('worker.ts'), hostScript }, async ({ indexer }) => {
      await indexer.catchUp();
      return indexer.report();
    });
  const dying = join(machine.home, 'dying.js');
  writeFileSync(dying, "process.on('message', () => process.kill(process.pid, 'SIGKILL'));");

  await expect(catchUpIn(pathToFileURL(dying))).rejects.toThrow('ended before it was done');
  expect(await catchUpIn(inIndexer('host.ts'))).toMatchObject({ sessions: 50, skipped: [] });
});

test('a lease holds only while its process lives and its time has not run out', async () => {
  const machine = scratchMachine();
  const holder = spawn(process.execPath, ['-e', 'setTimeout(() => {}, 30000)']);
  await machine.use(async ({ store: { index } }) => {
    const takenAt = (now) =>
      index.prepare('REPLACE INTO lease VALUES (1, ?, 1000)').run(holder.pid) && takeLease(index, now);
    expect([takenAt(999), takenAt(1001)]).toEqual([false, true]);
    holder.kill();
    await once(holder, 'exit');
    expect(takenAt(999)).toBe(true);
  });
});
