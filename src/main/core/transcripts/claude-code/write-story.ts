import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

type Step =
  | { person: string }
  | { agent: string }
  | { run: string; prints: string; fails?: true }
  | { edit: string }
  | { compacted: { intent: string; pending: string[]; next: string } }
  | { todos: Record<string, 'pending' | 'in_progress' | 'completed'> }
  | { ask: string; options: string[] };

/** A made-up session. */
export interface Story {
  id: string;
  folder: string;
  branch: string;
  title: string;
  minutesAgo: number;
  /** What its client is doing. Without one, it has ended. */
  client?: 'busy' | 'idle' | 'waiting';
  steps: Step[];
}

const ROW_GAP_MS = 20_000;

function rowsOf(step: Step, id: string, folder: string): object[] {
  const user = (content: unknown) => ({ type: 'user', message: { content } });
  const assistant = (block: object, stop_reason: string) => ({
    type: 'assistant',
    message: { content: [block], stop_reason },
  });
  const call = (name: string, input: object) => assistant({ type: 'tool_use', id, name, input }, 'tool_use');
  const result = (content: string, is_error = false) =>
    user([{ type: 'tool_result', tool_use_id: id, content, is_error }]);

  if ('person' in step) return [user(step.person)];
  if ('agent' in step) return [assistant({ type: 'text', text: step.agent }, 'end_turn')];
  if ('run' in step) return [call('Bash', { command: step.run }), result(step.prints, step.fails)];
  if ('compacted' in step) {
    const { intent, pending, next } = step.compacted;
    const tasks = pending.map((task) => `- ${task}`).join('\n');
    const summary = `Summary:\n1. Primary Request and Intent:\n${intent}\n\n2. Pending Tasks:\n${tasks}\n\n3. Optional Next Step:\n${next}`;
    return [
      { type: 'system', subtype: 'compact_boundary', compactMetadata: { trigger: 'auto' } },
      { ...user(summary), isCompactSummary: true },
    ];
  }
  if ('edit' in step) return [call('Edit', { file_path: `${folder}/${step.edit}` }), result('Updated.')];
  if ('todos' in step) {
    const todos = Object.entries(step.todos).map(([content, status]) => ({ content, status }));
    return [call('TodoWrite', { todos }), result('Updated.')];
  }
  return [
    call('AskUserQuestion', { questions: [{ question: step.ask, options: step.options.map((label) => ({ label })) }] }),
  ];
}

/** Writes a story into a configuration folder as the client would, with this process standing in for the client. */
export function writeStory(
  config: string,
  { id, folder, branch, title, minutesAgo, client, steps }: Story,
  now: number,
): void {
  const rows = steps.flatMap((step, nth) => rowsOf(step, `${id}-call-${nth}`, folder));
  const startedAt = now - minutesAgo * 60_000 - rows.length * ROW_GAP_MS;
  const placed = rows.map((row, nth) => ({
    ...row,
    uuid: `${id}-${nth}`,
    timestamp: new Date(startedAt + (nth + 1) * ROW_GAP_MS).toISOString(),
    cwd: folder,
    gitBranch: branch,
  }));
  const write = (subfolder: string, name: string, lines: object[]) => {
    mkdirSync(join(config, subfolder), { recursive: true });
    writeFileSync(join(config, subfolder, name), lines.map((line) => `${JSON.stringify(line)}\n`).join(''));
  };
  write('projects/sample', `${id}.jsonl`, [
    { type: 'ai-title', aiTitle: title },
    ...placed,
    ...(client ? [] : [{ type: 'cost-state' }]),
  ]);
  if (client) {
    const record = {
      pid: process.pid,
      sessionId: id,
      status: client,
      waitingFor: 'input needed',
      entrypoint: 'claude-vscode',
    };
    write('sessions', `${id}.json`, [record]);
  }
}
