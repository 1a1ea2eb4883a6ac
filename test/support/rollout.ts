import { randomUUID } from 'node:crypto';
import { appendFileSync, mkdirSync } from 'node:fs';
import { dirname, join } from 'node:path';

/** Writes a Codex rollout, row by row. A `legacy` client writes events where a newer one writes items. */
export function rollout(machine, { legacy = false, day = new Date().toISOString().slice(0, 10), meta = {} } = {}) {
  const id = randomUUID();
  const path = join(machine.env.CODEX_HOME, 'sessions', ...day.split('-'), `rollout-${day}T09-00-00-${id}.jsonl`);
  mkdirSync(dirname(path), { recursive: true });
  let ordinal = 0;
  let callId = '';
  const nextCall = () => {
    callId = `call_${randomUUID()}`;
    return callId;
  };

  const self = {
    id,
    path,
    row(type, payload) {
      const row = { timestamp: new Date().toISOString(), ...(!legacy && { ordinal: ordinal++ }), type, payload };
      appendFileSync(path, `${JSON.stringify(row)}\n`);
      return self;
    },
    event: (type, fields = {}) => self.row('event_msg', { type, ...fields }),
    item: (type, fields) => self.event('item_completed', { item: { type, id: randomUUID(), ...fields } }),
    message: (role, text) => self.row('response_item', { type: 'message', role, content: [{ text }] }),
    say(text) {
      self.message('user', text);
      return legacy ? self.event('user_message', { message: text }) : self.item('UserMessage', { content: [{ text }] });
    },
    start: () => self.event('task_started', { turn_id: randomUUID() }),
    prompt: (text) => self.start().say(text),
    reply(text, phase = 'final_answer') {
      if (legacy) self.event('agent_message', { message: text, phase });
      else self.item('AgentMessage', { content: [{ text }], phase });
      self.message('assistant', text);
      return phase === 'final_answer' ? self.event('task_complete') : self;
    },
    call: (name, input) =>
      self.row('response_item', { type: 'function_call', name, arguments: JSON.stringify(input), call_id: nextCall() }),
    custom: (name, input) => self.row('response_item', { type: 'custom_tool_call', name, input, call_id: nextCall() }),
    output: (output) => self.row('response_item', { type: 'function_call_output', call_id: callId, output }),
    /** `state` is "exited with code 0" or "running with session ID 7". */
    process: (state, output = '') =>
      self.output(`Chunk ID: 1a\nWall time: 1 seconds\nProcess ${state}\nOutput:\n${output}`),
    run: (cmd, code = 0, output = '') => self.call('exec_command', { cmd }).process(`exited with code ${code}`, output),
    printed: (...pieces) =>
      self.output(['Script completed\nWall time 1.0 seconds\nOutput:\n', ...pieces].map((text) => ({ text }))),
    compact: (message, kept) =>
      self.row('compacted', {
        message,
        replacement_history: kept.map((text) => ({ type: 'message', role: 'user', content: [{ text }] })),
      }),
  };
  return self.row('session_meta', { id, cwd: '/work/shop', source: 'cli', git: { branch: 'main' }, ...meta });
}
