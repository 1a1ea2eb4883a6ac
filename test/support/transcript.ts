import { randomUUID } from 'node:crypto';
import { appendFileSync, mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';

/** Writes a Claude Code transcript row by row under `config`, as the client would. Every method chains. */
export function transcript(config, { id = randomUUID(), cwd = '/home/dev/shop', at = Date.now(), ...envelope } = {}) {
  const path = join(config, 'projects', cwd.replace(/[^a-zA-Z0-9]/g, '-'), `${id}.jsonl`);
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, '');

  const self = {
    id,
    path,
    lines: 0,
    bytes: 0,
    lastUuid: null,
    lastCall: '',
    raw(row) {
      const line = Buffer.from(`${typeof row === 'string' ? row : JSON.stringify(row)}\n`);
      appendFileSync(path, line);
      self.bytes += line.length;
      self.lines += 1;
      return self;
    },
    row(fields) {
      const uuid = randomUUID();
      const timestamp = new Date(at + self.lines).toISOString();
      const common = { sessionId: id, cwd, gitBranch: 'main', version: '2.1.358', entrypoint: 'cli', ...envelope };
      self.raw({ parentUuid: self.lastUuid, isSidechain: false, uuid, timestamp, ...common, ...fields });
      self.lastUuid = uuid;
      return self;
    },
    user: (content, fields = {}) => self.row({ type: 'user', message: { role: 'user', content }, ...fields }),
    assistant: (block, stop_reason, fields = {}) =>
      self.row({ type: 'assistant', message: { role: 'assistant', content: [block], stop_reason }, ...fields }),
    prompt: (text) => self.user(text, { origin: { kind: 'human' }, promptSource: 'typed' }),
    /** The last message of a turn. */
    reply: (text) => self.assistant({ type: 'text', text }, 'end_turn'),
    /** Words before a tool call. */
    aside: (text) => self.assistant({ type: 'text', text }, 'tool_use'),
    call(name, input) {
      self.lastCall = `toolu_${randomUUID()}`;
      return self.assistant({ type: 'tool_use', id: self.lastCall, name, input }, 'tool_use');
    },
    result: (content = '', { isError = false, ...fields } = {}) =>
      self.user([{ type: 'tool_result', tool_use_id: self.lastCall, content, is_error: isError }], fields),
    run: (command, output = '', exitCode = 0) =>
      self
        .call('Bash', { command })
        .result(exitCode ? `Exit code ${exitCode}\n${output}` : output, { isError: exitCode > 0 }),
    edit: (file) => self.call('Edit', { file_path: join(cwd, file) }).result('The file has been updated.'),
    ask: (...questions) =>
      self.call('AskUserQuestion', {
        questions: questions.map(([question, ...labels]) => ({
          question,
          options: labels.map((label) => ({ label })),
        })),
      }),
    answer: (answers) => self.result('Your questions have been answered.', { toolUseResult: { answers } }),
    refuse: (feedback = '') =>
      self.result(
        `The user doesn't want to proceed with this tool use.${feedback && ` To tell you how to proceed, the user said:\n${feedback}`}`,
        { isError: true },
      ),
    interrupt: () => self.user([{ type: 'text', text: '[Request interrupted by user]' }]),
    queue: (operation, content) =>
      self.raw({ type: 'queue-operation', operation, content, timestamp: new Date(at + self.lines).toISOString() }),
    /** Words typed while a tool runs. */
    midTurn: (prompt) =>
      self
        .queue('enqueue', prompt)
        .queue('remove')
        .row({ type: 'attachment', attachment: { type: 'queued_command', prompt, commandMode: 'prompt' } }),
    /** `preserved` are the ids of rows that the agent still sees. */
    compact: (summary, preserved = []) =>
      self
        .row({
          type: 'system',
          subtype: 'compact_boundary',
          compactMetadata: { trigger: 'auto', preservedMessages: { uuids: preserved } },
        })
        .user(summary, { isCompactSummary: true }),
    exit: () => self.raw({ type: 'cost-state', totalCostUSD: 0 }),
  };
  return self;
}
