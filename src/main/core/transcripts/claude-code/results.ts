import type { CallEvent, PersonEvent, ResultEvent } from '../events.ts';
import { asText, type Unplaced } from '../fields.ts';
import { type Block, type Row, textsOf } from './rows.ts';

const REFUSAL = "The user doesn't want to ";
const LAUNCHED = 'Command running in background with ID';
const FEEDBACK_MARK = 'the user said:\n';
const BLOCKED = /^(?:<tool_use_error>|Permission (?:to use|for this)|Hook PreToolUse:|PreToolUse:)/;

/** Early 2.0 clients put the person's reason for a refusal where a failure's output goes, with nothing to mark it. */
function isBareFeedback(row: Row, text: string): boolean {
  const looksLikeOutput = /\n|^\S+:|^Exit code|\b(?:error|failed|not found|does not exist)\b/i.test(text);
  return /^2\.0\.\d$/.test(row.version ?? '') && !looksLikeOutput && /\b(?:please|I|we|let's|wait|don't)\b/i.test(text);
}

function outcomeOf(row: Row, block: Block, text: string): ResultEvent['outcome'] {
  const details = row.toolUseResult;
  if (!block.is_error) {
    if (details?.backgroundTaskId || details?.status === 'async_launched' || text.startsWith(LAUNCHED))
      return 'background';
    return details?.interrupted ? 'interrupted' : 'ok';
  }
  if (row.toolCallEnded || row.toolDenialKind === 'interrupted') return 'interrupted';
  if (text.startsWith('[Request interrupted')) return 'interrupted';
  if (text.startsWith(REFUSAL)) return 'refused';
  return row.toolDenialKind || BLOCKED.test(text) ? 'blocked' : 'failed';
}

function feedbackIn(row: Row, text: string): string {
  const marked = text.indexOf(FEEDBACK_MARK);
  const said = asText(row.userFeedback) || (marked === -1 ? '' : text.slice(marked + FEEDBACK_MARK.length));
  if (said.startsWith('The user wants to clarify')) return '';
  return (said.split(/\n\n(?:Note: The user's next message|<system-reminder>)/)[0] ?? '').trim();
}

function answersIn(row: Row, text: string): [question: string, answer: string][] {
  const { answers, annotations } = row.toolUseResult ?? {};
  // A question tool that is served over MCP reports its answers in the text alone.
  if (!answers)
    return Array.from(text.matchAll(/"([^"\n]+)"="([^"]*)"/g), ([, asked = '', said = '']) => [asked, said]);
  return Object.entries(answers).map(([asked, said]) => [
    asked.trim(),
    [Array.isArray(said) ? said.join(', ') : asText(said), asText(annotations?.[asked]?.notes)]
      .filter(Boolean)
      .join('\n'),
  ]);
}

/** A tool's result, and any words of the person's that came with it. `action` is that of its call, if known. */
export function readResult(
  row: Row,
  block: Block,
  action: CallEvent['action'] | 'ask' | undefined,
): Unplaced<ResultEvent | PersonEvent>[] {
  const callId = asText(block.tool_use_id);
  const text = textsOf(block.content).join('\n');
  const result: Unplaced<ResultEvent> = { kind: 'result', callId, outcome: outcomeOf(row, block, text), text: '' };
  const said = { kind: 'person', callId } as const;

  if (result.outcome === 'refused') {
    const feedback = feedbackIn(row, text);
    return feedback ? [result, { ...said, via: 'feedback', text: feedback }] : [result];
  }
  if (result.outcome === 'failed' && isBareFeedback(row, text)) {
    return [
      { ...result, outcome: 'refused' },
      { ...said, via: 'feedback', text },
    ];
  }
  if (result.outcome === 'ok' && action === 'ask') {
    const answers = answersIn(row, text).filter(([, answer]) => answer);
    return [
      result,
      ...answers.map(([question, answer]) => ({ ...said, via: 'answer' as const, question, text: answer })),
    ];
  }
  if (action === 'delegate') {
    const { agentId, status, toolStats } = row.toolUseResult ?? {};
    result.subagent = asText(agentId) || undefined;
    if (status === 'teammate_spawned' || toolStats?.editFileCount === 0) result.accounted = true;
  }
  if (action === 'tasks') {
    const taskId = row.toolUseResult?.task?.id ?? /^Task #(\d+) created/.exec(text)?.[1];
    if (taskId !== undefined) result.taskId = String(taskId);
  }
  return [result];
}
