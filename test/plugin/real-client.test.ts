import { randomUUID } from 'node:crypto';
import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import Database from 'better-sqlite3';
import { describe, expect, test } from 'vitest';
import { quotesOf, scratchMachine } from '../support/core.ts';
import { modelServer } from '../support/model-server.ts';
import { claudeProgram, realClaude } from '../support/real-claude.ts';

const RULE = 'Never log card numbers.';
const QUESTION = 'Should failed charges be retried overnight?';
const countIn = (text, words) => text.split(words).length - 1;

async function pluggedIn() {
  const server = await modelServer();
  const claude = realClaude(server);
  const machine = scratchMachine({ CLAUDE_CONFIG_DIR: claude.config });
  const settings = readFileSync(join(claude.config, 'settings.json'), 'utf8');
  const { folder } = machine.json(['plugin', 'install']);

  /** Sends a prompt, and resolves with the conversation as the model last got it. */
  async function say(args, prompt, reply, options = {}) {
    server.answer({ text: reply });
    const flags = ['--output-format', 'stream-json', '--verbose', '--include-hook-events'];
    const { exitCode, stdout, stderr } = await claude.run(['-p', prompt, ...flags, ...args], options);
    const hooks = stdout
      .split('\n')
      .map((line) => JSON.parse(line))
      .filter(({ subtype }) => subtype === 'hook_response');
    expect({ exitCode, stderr }).toEqual({ exitCode: 0, stderr: '' });
    expect(hooks.length).toBeGreaterThan(0);
    for (const hook of hooks) expect(hook).toMatchObject({ outcome: 'success', stderr: '' });
    return JSON.stringify(server.requests.findLast(({ body }) => body.tools?.length).body.messages);
  }
  const id = randomUUID();
  const begin = (prompt, reply) => say(['--session-id', id], prompt, reply);
  const goOn = (prompt, reply = 'Noted.') => say(['--resume', id], prompt, reply);
  return { ...machine, claude, settings, folder, say, begin, goOn };
}

describe.skipIf(!claudeProgram || process.platform === 'win32')('in the real client', { timeout: 120_000 }, () => {
  test('a rule that a compaction dropped comes back, and is not read as said again', async () => {
    const { begin, goOn, items, json, claude } = await pluggedIn();
    await begin(`Explain the checkout page. ${RULE}`, 'It takes the payment.');
    await goOn('What does the basket do?', 'It holds the goods.');
    const toSummariser = await goOn('/compact', '<summary>We talked about the shop.</summary>');
    expect(toSummariser).toMatch(/word for word.*> Never log card numbers\./);

    const after = await goOn('What does the till do?');
    expect(after).toContain('We talked about the shop.');
    expect(after.replace(/<loose-ends>.*?<\/loose-ends>/g, '')).not.toContain(RULE);
    expect(after).toContain(`which still hold:\\n> ${RULE}`);

    const options = { cwd: claude.project };
    expect(json(['compactions'], options).compactions[0].missing).toContainEqual(
      expect.objectContaining({ quote: RULE, now: 'put-back' }),
    );
    expect(quotesOf(await items())).not.toContain(RULE);
    expect(JSON.stringify(json(['extract'], options))).not.toContain('Loose Ends wrote');
  });

  test('an approved item reaches a new session of its own project only', async () => {
    const { begin, say, items, cli, claude } = await pluggedIn();
    await begin(
      'Explain the checkout page.',
      `It takes the payment.\n\n${QUESTION}\n\nDo you want receipts sent by post?`,
    );
    expect(await say([], 'Hello.', 'Hello.')).not.toContain('<loose-ends>');
    cli(['approve', (await items()).find(({ quote }) => quote === QUESTION).id]);
    const own = await say([], 'Hello.', 'Hello.');
    expect(own).toContain(QUESTION);
    expect(own).not.toContain('by post');

    const cwd = `${claude.project}-two`;
    mkdirSync(cwd);
    expect(await say([], 'Hello.', 'Hello.', { cwd })).not.toContain('<loose-ends>');
  });

  test('an answer arrives once, with the first prompt of the resumed session', async () => {
    const { begin, goOn, items, call } = await pluggedIn();
    await begin('Explain the checkout page.', `It takes the payment. ${QUESTION}`);
    const [{ id }] = await items();
    await call('answers.send', { id, text: 'Twice, an hour apart.' });
    expect(countIn(await goOn('What does the basket do?'), 'Twice, an hour apart.')).toBe(1);
    // Each request repeats the conversation, so a second delivery would make two.
    expect(countIn(await goOn('What does the till do?'), 'Twice, an hour apart.')).toBe(1);
    expect(quotesOf(await items())).not.toContain(QUESTION);
  });

  test('a prompt goes through with the data folder locked, corrupt or missing', async () => {
    const { begin, goOn, say, items, call, data } = await pluggedIn();
    await begin('Explain the checkout page.', `It takes the payment. ${QUESTION}`);
    await call('answers.send', { id: (await items())[0].id, text: 'Twice.' });
    const stores = ['state.db', 'index.db'].map((name) => join(data, name));
    const goesThrough = async (prompt) => {
      for (const sent of [await goOn(prompt), await say([], prompt, 'Noted.')]) {
        expect(sent).toContain(prompt);
        expect(sent).not.toContain('<loose-ends>');
      }
    };
    const locks = stores.map((path) => new Database(path).exec('PRAGMA locking_mode = EXCLUSIVE; BEGIN EXCLUSIVE'));
    await goesThrough('One while locked.');
    for (const lock of locks) lock.close();
    for (const path of stores) writeFileSync(path, 'not a database'.repeat(500));
    await goesThrough('One while corrupt.');
    await goOn('/compact', '<summary>We talked.</summary>');
    expect(await goOn('One more.')).toContain('We talked.');
    rmSync(data, { recursive: true });
    await goesThrough('One while missing.');
  });

  test('the plugin is valid, and leaves nothing behind in the client’s folder', async () => {
    const { begin, cli, claude, folder, settings } = await pluggedIn();
    expect(await claude.run(['plugin', 'validate', folder])).toMatchObject({
      exitCode: 0,
      stdout: expect.stringContaining('Validation passed'),
    });
    await begin('Hello.', 'Hello.');
    mkdirSync(join(claude.config, 'skills/theirs'));
    cli(['plugin', 'uninstall']);
    const left = readdirSync(claude.config, { recursive: true });
    expect(left.filter((path) => /^(?:skills|plugins)\/.*(?:loose-ends|theirs)/.test(path))).toEqual(['skills/theirs']);
    expect(readFileSync(join(claude.config, 'settings.json'), 'utf8')).toBe(settings);
  });
});
