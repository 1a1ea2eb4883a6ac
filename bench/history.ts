import { randomUUID } from 'node:crypto';
import { mkdirSync, renameSync } from 'node:fs';
import { join } from 'node:path';
import { transcript } from '../test/support/transcript.ts';

const NOUNS = 'parser cache router schema worker upload invoice session token layout query index header export'.split(
  ' ',
);
const VERBS = 'validate rename split cache retry document batch inline remove measure'.split(' ');

/** The same text on every run, and hardly a sentence twice. */
function wordsFrom(seed) {
  let state = seed * 7919 + 1;
  const below = (limit) => {
    state = (state * 48271) % 2147483647;
    return state % limit;
  };
  const noun = () => NOUNS[below(NOUNS.length)];
  const job = () => `${VERBS[below(VERBS.length)]} the ${noun()} ${noun()}`;
  const sentence = () =>
    `The \`${noun()}${below(900)}\` module has to ${job()}, because the ${noun()} is read ${below(90)} times.`;
  const code = (lines) =>
    Array.from({ length: lines }, () => `  const ${noun()} = load("${noun()}", ${below(9999)}); // →`).join('\n');
  return { below, noun, job, sentence, code };
}

/** One prompt and its turn, in the proportions of real transcripts: about 2% talk, and half tool output. */
function writeTurn(session, { below, noun, job, sentence, code }) {
  const usage = {
    usage: { input_tokens: below(9000), cache_creation: { ephemeral_5m_input_tokens: 0 }, padding: code(8) },
  };
  session.prompt(`Please ${job()}. ${sentence()}`);
  for (let call = 0; call < 6; call++) {
    const output = code(10 + below(90));
    session.assistant({ type: 'thinking', thinking: '', signature: randomUUID().repeat(30) }, 'tool_use', usage);
    if (call % 3 === 0) session.aside(`Now I will ${job()}.`);
    if (call % 2 === 0) session.call('Edit', { file_path: `/src/${noun()}.ts`, new_string: code(12) });
    else session.call('Bash', { command: call === 5 ? 'npm test' : `git grep -n ${noun()} src | head -50` });
    session.result(output, { toolUseResult: { stdout: output } });
    session.row({ type: 'progress', data: { type: 'hook_progress', output: code(20) } });
  }
  const bullets = Array.from({ length: 4 }, () => `- **${noun()}**: ${sentence()}`).join('\n');
  session.reply(
    `${sentence()} ${sentence()}\n\n${bullets}\n\nAll tests pass. ${below(3) ? sentence() : `Want me to ${job()}?`}`,
  );
}

export function writeSession(config, seed, bytes, options = {}) {
  const session = transcript(config, { cwd: `/home/dev/project-${seed % 40}`, ...options });
  const words = wordsFrom(seed);
  while (session.bytes < bytes) writeTurn(session, words);
  return session;
}

/** Sessions of about a megabyte, spread over four weeks. */
export function writeHistory(config, megabytes) {
  for (let seed = 0, written = 0; written < megabytes * 1e6; seed++) {
    const at = Date.now() - (1 + ((seed * 97) % 670)) * 3600_000;
    written += writeSession(config, seed, 100_000 * (1 + (seed % 19)), { at }).exit().bytes;
  }
}

/** Sessions of one prompt and one reply. */
export function writeSmallSessions(config, count) {
  for (let seed = 0; seed < count; seed++) {
    const { job, sentence } = wordsFrom(seed);
    const session = writeSession(config, seed, 0, { at: Date.now() - (seed + 60) * 60_000 });
    session.prompt(`Please ${job()}.`).reply(`${sentence()} Want me to ${job()}?`).exit();
  }
}

/** Sessions of which four fifths of the bytes are their subagents'. */
export function writeDelegating(config, count) {
  const [at, cwd] = [Date.now() - 3600_000, '/home/dev/shop'];
  for (let seed = 0; seed < count; seed++) {
    const session = writeSession(config, seed, 1e6, { at, cwd });
    const folder = join(session.path.replace('.jsonl', ''), 'subagents');
    mkdirSync(folder, { recursive: true });
    for (let nth = 0; nth < 16; nth++) {
      const { path } = writeSession(config, seed + nth, 250_000, { at, cwd, isSidechain: true });
      renameSync(path, join(folder, `agent-a${nth}.jsonl`));
    }
  }
}

/** A session in which a log is pasted. */
export function writePaste(config, bytes) {
  const { below, noun, job } = wordsFrom(3);
  let log = '';
  while (log.length < bytes) log += `12:00:00 WARN request ${below(1e9)} could not ${job()} in /src/${noun()}.ts\n`;
  writeSession(config, 3, 100_000).prompt(`Find out why this fails:\n${log}`).reply('Should I add a retry?');
}
