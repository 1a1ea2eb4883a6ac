import { once } from 'node:events';
import { createServer } from 'node:http';
import { json } from 'node:stream/consumers';
import { onTestFinished } from 'vitest';

/** What the model says next. It is put into whichever protocol the request came in. */
export interface Answer {
  text?: string;
  /** Structured output: JSON text, or a call of Claude Code's `StructuredOutput` tool where that is offered. */
  json?: unknown;
  thinking?: string;
  tool?: { name: string; input: unknown };
  /** In Anthropic's words: `end_turn`, `max_tokens`, `refusal` and so on. */
  stop?: string;
  usage?: { input?: number; output?: number; cached?: number };
  /** An HTTP error in place of a reply. */
  status?: number;
  error?: Record<string, unknown>;
  headers?: Record<string, string>;
  /** Sent as it is, whatever the protocol. */
  raw?: string;
  /** `hang` and `drop` strike after a stream's first event, and otherwise before any reply; so does a lone `error`. */
  fault?: 'hang' | 'drop';
}

function messageOf(answer: Answer, body) {
  const isToolOutput = 'json' in answer && body.tools?.some((tool) => tool.name === 'StructuredOutput');
  const tool = isToolOutput ? { name: 'StructuredOutput', input: answer.json } : answer.tool;
  const text = 'json' in answer && !isToolOutput ? JSON.stringify(answer.json) : answer.text;
  const { input = Math.ceil(JSON.stringify(body).length / 4), output = 20, cached = 0 } = answer.usage ?? {};
  return {
    id: `msg_${crypto.randomUUID()}`,
    type: 'message',
    role: 'assistant',
    model: body.model,
    content: [
      answer.thinking && { type: 'thinking', thinking: answer.thinking, signature: 'c2lnbmVk' },
      text && { type: 'text', text },
      tool && { type: 'tool_use', id: `toolu_${crypto.randomUUID().replaceAll('-', '')}`, ...tool },
    ].filter(Boolean),
    stop_reason: answer.stop ?? (tool ? 'tool_use' : 'end_turn'),
    stop_sequence: null,
    usage: { input_tokens: input, output_tokens: output, cache_read_input_tokens: cached },
  };
}

function completionOf({ id, model, content, stop_reason, usage }) {
  const message = { role: 'assistant', content: content.find((block) => block.type === 'text')?.text ?? null };
  const finish_reason = { max_tokens: 'length', refusal: 'content_filter' }[stop_reason] ?? 'stop';
  return {
    id,
    model,
    object: 'chat.completion',
    choices: [{ index: 0, message, finish_reason }],
    usage: {
      prompt_tokens: usage.input_tokens + usage.cache_read_input_tokens,
      completion_tokens: usage.output_tokens,
    },
  };
}

function eventsOf({ content, stop_reason, usage, ...message }) {
  const blocks = content.flatMap((block, index) => {
    const [empty, delta] = {
      text: [{ text: '' }, { type: 'text_delta', text: block.text }],
      thinking: [{ thinking: '' }, { type: 'thinking_delta', thinking: block.thinking }],
      tool_use: [{ input: {} }, { type: 'input_json_delta', partial_json: JSON.stringify(block.input) }],
    }[block.type];
    return [
      { type: 'content_block_start', index, content_block: { ...block, ...empty } },
      { type: 'content_block_delta', index, delta },
      { type: 'content_block_stop', index },
    ];
  });
  const start = { ...message, content: [], stop_reason: null, usage: { ...usage, output_tokens: 1 } };
  return [
    { type: 'message_start', message: start },
    ...blocks,
    { type: 'message_delta', delta: { stop_reason }, usage: { output_tokens: usage.output_tokens } },
    { type: 'message_stop' },
  ];
}

function respond(response, answer: Answer, { path, body }) {
  const errorBody = { type: 'error', error: answer.error };
  const isWhole = answer.status || answer.raw !== undefined;
  if (body.stream && !isWhole) {
    const [first, ...rest] = eventsOf(messageOf(answer, body));
    const frame = (event) => `event: ${event.type}\ndata: ${JSON.stringify(event)}\n\n`;
    response.writeHead(200, { 'content-type': 'text/event-stream', ...answer.headers });
    response.write(frame(first), () => answer.fault === 'drop' && response.destroy());
    if (!answer.fault) response.end((answer.error ? [errorBody] : rest).map(frame).join(''));
  } else if (answer.fault) {
    if (answer.fault === 'drop') response.destroy();
  } else {
    const message = messageOf(answer, body);
    const reply = path.endsWith('/chat/completions') ? completionOf(message) : message;
    response.writeHead(answer.status ?? 200, { 'content-type': 'application/json', ...answer.headers });
    response.end(answer.raw ?? JSON.stringify(answer.error ? errorBody : reply));
  }
}

type Script = Answer | ((request) => Answer | Promise<Answer>);

/**
 * A model on loopback, speaking Anthropic's Messages at `url` and OpenAI's chat completions at `${url}/v1`.
 * Each request takes the next answer of the script, and the last one repeats. The caller must `close` it.
 */
export async function startModelServer(...script: Script[]) {
  const requests = [];
  let connections = 0;
  const server = createServer(async (incoming, response) => {
    const path = incoming.url.split('?')[0];
    const body = await json(incoming).catch(() => undefined);
    if (!body || !['/v1/messages', '/v1/chat/completions'].includes(path)) return void response.writeHead(404).end();
    const request = { path, headers: incoming.headers, body, isOpen: true };
    requests.push(request);
    response.on('close', () => Object.assign(request, { isOpen: false }));
    const next = (script.length > 1 ? script.shift() : script[0]) ?? { text: 'Done.' };
    respond(response, typeof next === 'function' ? await next(request) : next, request);
  });
  server.on('connection', () => connections++);
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return {
    url: `http://127.0.0.1:${server.address().port}`,
    requests,
    connections: () => connections,
    /** Replaces what is left of the script. */
    answer: (...answers: Script[]) => void script.splice(0, script.length, ...answers),
    close: () => new Promise((closed) => server.close(closed).closeAllConnections()),
  };
}

/** The same, closed when the test ends. */
export async function modelServer(...script: Script[]) {
  const server = await startModelServer(...script);
  onTestFinished(async () => void (await server.close()));
  return server;
}
