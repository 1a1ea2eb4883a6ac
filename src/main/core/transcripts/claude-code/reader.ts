import { hash } from 'node:crypto';
import type { RowReader } from '../agent.ts';
import { CheckFollower } from '../checks/follower.ts';
import type { CallEvent, SessionFacts, TranscriptEvent } from '../events.ts';
import { asText, type Unplaced } from '../fields.ts';
import { readCall } from './calls.ts';
import { readResult } from './results.ts';
import { blocksOf, type Row, textsOf } from './rows.ts';
import { withChecks } from './shell.ts';
import { hear } from './spoken.ts';
import { readTaskList } from './tasks.ts';

type Heard = Unplaced<TranscriptEvent>;
type Actions = Map<string, CallEvent['action'] | 'ask'>;

const OTHER_KNOWN_TYPES =
  /^(?:summary|progress|file-history-|last-prompt|mode|permission-mode|agent-|api-request|atis-)/;
const QUEUED_COMMAND = /^(?:\/[\w:-]+(?:\s|$)|!)/;
const isMachineOrigin = (origin: Row['origin']) => origin?.kind !== undefined && origin.kind !== 'human';

function readUser(row: Row, actions: Actions): Heard[] {
  const content = row.message?.content;
  if (row.isCompactSummary) return [{ kind: 'summary', text: textsOf(content).join('\n') }];
  if (row.planContent) {
    const fromSession = /transcript at: (?:(?!transcript at: ).){0,4096}[\\/]([\w-]+)\.jsonl/.exec(
      textsOf(content).join('\n'),
    )?.[1];
    return [{ kind: 'carried-plan', text: asText(row.planContent), fromSession }];
  }
  const blocks = blocksOf(content);
  const results = blocks.filter((block) => block.type === 'tool_result');
  const fromMachine = Boolean(row.isMeta) || row.promptSource === 'system' || isMachineOrigin(row.origin);
  if (results.length === 0) {
    return hear(blocks, { via: 'prompt', fromMachine }).map((heard) =>
      heard.kind === 'person' && (heard.via === 'prompt' || heard.via === 'command') && row.parentUuid
        ? { ...heard, after: asText(row.parentUuid) }
        : heard,
    );
  }
  // Text beside a result is a note typed while approving the call, or the client's "Tool loaded."
  const beside = hear(blocks, { via: 'mid-turn', fromMachine }).filter(({ text }) => text !== 'Tool loaded.');
  return [...results.flatMap((block) => readResult(row, block, actions.get(asText(block.tool_use_id)))), ...beside];
}

function readAssistant(row: Row): Heard[] {
  const { content, model, stop_reason: reason } = row.message ?? {};
  if (row.isApiErrorMessage) return [{ kind: 'error', text: textsOf(content).join('\n') }];
  if (model === '<synthetic>') return [];
  const stop = reason === 'tool_use' ? 'tool' : reason ? 'turn' : undefined;
  return blocksOf(content).flatMap((block): Heard[] => {
    if (block.type === 'tool_use') return readCall(block);
    const text = block.type === 'text' ? asText(block.text).trim() : '';
    return text && text !== '(no content)' ? [{ kind: 'reply', text, stop }] : [];
  });
}

function readSystem(row: Row): Heard[] {
  switch (row.subtype) {
    case 'turn_duration':
      return [{ kind: 'turn-end', text: '' }];
    case 'away_summary':
      return [
        {
          kind: 'client-recap',
          text: asText(row.content)
            .replace(/\([^()]*\/config\)\s*$/, '')
            .trim(),
        },
      ];
    case 'local_command':
      return hear(row.content, { via: 'built-in', fromMachine: !asText(row.content).startsWith('<command-') });
    case 'compact_boundary': {
      const { trigger, preservedMessages } = row.compactMetadata ?? {};
      const preserved = (preservedMessages?.uuids ?? []).map(String);
      return [{ kind: 'compaction', text: '', trigger: trigger === 'manual' ? 'manual' : 'auto', preserved }];
    }
    default:
      return [];
  }
}

function readQueueOperation(row: Row): Heard[] {
  if (row.operation !== 'enqueue' && row.operation !== 'popAll') return [];
  return hear(row.content, { via: 'queued', fromMachine: false }).flatMap((heard): Heard[] => {
    // In older clients this is the only trace of a background task that ended while the agent worked.
    if (heard.kind === 'result') return [heard];
    if (heard.kind !== 'person' || heard.via !== 'queued' || QUEUED_COMMAND.test(heard.text)) return [];
    return [row.operation === 'popAll' ? { kind: 'unsent', text: heard.text } : heard];
  });
}

function readAttachment({ attachment }: Row): Heard[] {
  if (attachment?.type !== 'queued_command') return [];
  const { prompt, commandMode = 'prompt', isMeta, origin } = attachment;
  const fromMachine = commandMode !== 'prompt' || Boolean(isMeta) || isMachineOrigin(origin);
  return hear(prompt, { via: 'mid-turn', fromMachine });
}

/** Null for a type that we have never seen. */
function readRow(row: Row, facts: SessionFacts, actions: Actions): Heard[] | null {
  switch (row.type) {
    case 'user':
      return readUser(row, actions);
    case 'assistant':
      return readAssistant(row);
    case 'system':
      return readSystem(row);
    case 'attachment':
      return readAttachment(row);
    case 'queue-operation':
      return readQueueOperation(row);
    case 'cost-state':
      return [{ kind: 'exit', text: '' }];
    case 'custom-title':
      facts.name = asText(row.customTitle);
      return [];
    case 'pr-link':
      facts.pullRequest = /^https?:\/\/\S{1,300}$/.exec(asText(row.prUrl))?.[0] ?? facts.pullRequest;
      return [];
    case 'ai-title':
      facts.title = asText(row.aiTitle);
      return [];
    default:
      return OTHER_KNOWN_TYPES.test(asText(row.type)) ? [] : null;
  }
}

export function createReader(facts: SessionFacts, earlier: readonly TranscriptEvent[]): RowReader {
  const seen = new Set<string>();
  const actions: Actions = new Map();
  const follower = new CheckFollower();
  let latest = 0;
  let hasTasks = false;
  const remember = (event: TranscriptEvent) => {
    seen.add(event.key);
    latest = event.at;
    follower.note(event);
    hasTasks ||= event.kind === 'call' && event.tasks?.change === 'create';
    if (event.kind === 'call') actions.set(event.callId, event.action);
    if (event.kind === 'ask') actions.set(event.callId, 'ask');
  };
  earlier.forEach(remember);

  return (record, line) => {
    const row = record as Row;
    // A subagent's brief and report are not the person's conversation.
    const read = row.isSidechain ? [] : readRow(row, facts, actions);
    const heard = read && withChecks(row, read, follower);
    if (heard) facts.recognised = true;
    // Most sessions have no tasks, and are reminded of that again and again.
    if (hasTasks && !row.isSidechain) heard?.push(...readTaskList(row));
    if (!heard?.[0]) return [];

    const rowKey =
      asText(row.uuid) || hash('sha1', `${row.timestamp ?? line}\n${row.operation}\n${heard[0].text}`, 'base64url');
    if (seen.has(rowKey)) return [];
    facts.folder ??= asText(row.cwd) || undefined;
    // A call's own row can be written late, and then names the branch that it led to.
    for (const event of heard)
      if ('moves' in event)
        Object.assign(event, { onBranch: facts.branch, cwd: asText(row.cwd) || undefined, startedIn: facts.folder });
    if (row.gitBranch) facts.branch = asText(row.gitBranch);
    if (row.entrypoint) facts.scripted = row.entrypoint.startsWith('sdk-');

    const at = Date.parse(asText(row.timestamp)) || latest;
    const events = heard.map((event, nth) =>
      Object.assign(event, { line, at, key: nth ? `${rowKey}#${nth}` : rowKey }),
    );
    events.forEach(remember);
    return events;
  };
}
