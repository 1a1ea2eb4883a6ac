import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { appendFileSync, mkdirSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { follow } from '../../src/main/core/live/follow.ts';
import { roleOf } from '../../src/main/core/transcripts/codex/files.ts';
import { scratchMachine } from '../support/core.ts';
import { rollout } from '../support/rollout.ts';

const HOUR = 3_600_000;
const asking = (machine, options = {}) =>
  rollout(machine, options).prompt('Fix the cart.').reply('Fixed. Should I deploy it?');
const sessionOf = async (machine, { id }) => (await machine.call('sessions.card', { session: id })).session;

function lock(machine, { id }) {
  const folder = join(machine.env.CODEX_HOME, 'thread-writer-locks');
  mkdirSync(folder, { recursive: true });
  writeFileSync(join(folder, `${id}.lock`), '');
  return join(folder, `${id}.lock`);
}

test('a session has its agent, its latest name and a resume command', async () => {
  const machine = scratchMachine();
  const session = asking(machine);
  expect(await sessionOf(machine, session)).toMatchObject({ agent: 'Codex', title: 'Fix the cart.', branch: 'main' });
  for (const name of ['Cart', 'Cart totals']) {
    const row = JSON.stringify({ id: session.id, thread_name: name });
    appendFileSync(join(machine.env.CODEX_HOME, 'session_index.jsonl'), `${row}\n`);
    expect((await sessionOf(machine, session)).title).toBe(name);
  }
  expect((await sessionOf(machine, session)).resumeCommand).toContain(`codex resume ${session.id}`);
  expect(await machine.use((core) => core.indexer.catchUp())).toBe(false);
});

test('an added folder is known by its layout', async () => {
  const [machine, other] = [scratchMachine(), scratchMachine()];
  other.env.CODEX_HOME = join(other.home, 'second');
  const session = asking(other);
  await machine.call('settings.update', { sourceFolders: [other.env.CODEX_HOME] });
  expect((await sessionOf(machine, session)).resumeCommand).toContain('CODEX_HOME');
});

test('a fork shows its parent’s item once, and a subagent is no session', async () => {
  const machine = scratchMachine();
  const parent = asking(machine);
  const copied = readFileSync(parent.path, 'utf8').replace(/\.\d{3}Z/g, '.999Z');
  appendFileSync(rollout(machine, { meta: { forked_from_id: parent.id } }).path, copied);
  asking(machine, { meta: { source: { subagent: 'review' } } });
  expect(await machine.items()).toHaveLength(1);
  expect(await machine.report()).toEqual({ sessions: 2, skipped: [], badLines: [] });
});

test('an archived session has ended, and a compressed one is reported', async () => {
  const machine = scratchMachine();
  const [session, packed] = [asking(machine), asking(machine)];
  renameSync(packed.path, `${packed.path}.zst`);
  expect((await sessionOf(machine, session)).state).toBe('waiting');
  const archive = join(machine.env.CODEX_HOME, 'archived_sessions');
  mkdirSync(archive);
  renameSync(session.path, join(archive, basename(session.path)));
  expect(await sessionOf(machine, session)).toMatchObject({ state: 'ended', openCount: 1 });
  expect((await machine.report()).skipped).toEqual([{ path: `${packed.path}.zst`, reason: 'Codex has compressed it' }]);
});

describe('live state', () => {
  test('ends with the lock, unless the client is too old to take one', async () => {
    const machine = scratchMachine();
    const [session, old] = [rollout(machine).prompt('Fix the cart.'), asking(machine, { legacy: true })];
    const path = lock(machine, session);
    expect((await sessionOf(machine, session)).state).toBe('working');
    rmSync(path);
    expect((await sessionOf(machine, session)).state).toBe('ended');
    expect((await sessionOf(machine, old)).state).toBe('waiting');
  });

  test('a lock that was left behind does not last', async () => {
    const machine = scratchMachine();
    const session = asking(machine);
    lock(machine, session);
    machine.clock.ahead = HOUR;
    expect((await sessionOf(machine, session)).state).toBe('ended');
  });

  test.runIf(process.platform === 'linux')('a held lock lasts until its process is killed', async () => {
    const machine = scratchMachine();
    const session = asking(machine);
    const client = spawn('flock', ['--no-fork', lock(machine, session), 'sh', '-c', 'echo; exec sleep 60']);
    onTestFinished(() => void client.kill());
    await once(client.stdout, 'data');
    await machine.use(async ({ liveness, operations }) => {
      const state = () => operations['sessions.card']({ session: session.id }).session.state;
      machine.clock.ahead = HOUR;
      expect(state()).toBe('waiting');
      machine.clock.ahead = 0;
      client.kill('SIGKILL');
      await once(client, 'exit');
      expect(liveness.anyDied()).toBe(true);
      liveness.refresh();
      expect(state()).toBe('ended');
    });
  });
});

test('only the last days are watched, also across a new year', () => {
  const watched = (date) => roleOf(['sessions', ...date.split('/')], Date.parse('2031-01-01T12:00Z')) !== null;
  expect(['2030', '2030/12', '2030/12/31', '2031/01/02'].filter(watched)).toHaveLength(4);
  expect(['2029', '2030/11', '2030/12/20'].filter(watched)).toEqual([]);
});

test('the app follows a new session, and an old one that is resumed', { timeout: 30_000 }, async () => {
  const machine = scratchMachine();
  const old = rollout(machine, { day: '2020-03-04' }).prompt('Fix the till.').reply('Fixed.');
  await machine.use(async (core) => {
    const failed = vi.fn();
    const following = follow(core, { changed() {}, notify() {}, failed });
    await following.started;
    const counts = (count) => vi.waitFor(() => expect(core.operations.overview().count).toBe(count), 10_000);
    asking(machine);
    await counts(1);
    lock(machine, old);
    old.prompt('Look again.').reply('Should I rewrite the till?');
    await counts(2);
    await following.stop();
    expect(failed).not.toHaveBeenCalled();
  });
});
