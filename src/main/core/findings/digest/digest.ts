import { startsTurn } from '../../transcripts/turns.ts';
import { attempts, commitSubject, succeededCalls } from '../deeds.ts';
import type { FoundItem } from '../find-items.ts';
import type { Conversation, Marked } from '../finder.ts';
import { isUnfinished, replayTasks } from '../tasks/replay.ts';
import { deedsTold, edgeCasesOf, isWork, reportsOf } from './accounts.ts';
import { askedIn, setsWork } from './asked.ts';
import { checksOf } from './checks.ts';
import { decisionsOf } from './decisions.ts';
import { filesOf } from './files.ts';
import { brief, noteAt } from './note.ts';

const MOST_COMMITS = 20;
const BLOCK_LENGTH = 20_000;

/** A block that the person handed over in the opening prompt. */
function blockIn(event: Marked | undefined): string | undefined {
  const start = event?.text.lastIndexOf('[compact-handoff]') ?? -1;
  return start === -1 ? undefined : event?.text.slice(start, start + BLOCK_LENGTH);
}

/**
 * What a handoff needs of a transcript, apart from its items. It is made while indexing, when the word lists are loaded
 * anyway, so each part reads only a bounded number of messages.
 */
export function digestOf(conversation: Conversation, items: readonly FoundItem[], folder: string) {
  const { events, turns } = conversation;
  const succeeded = succeededCalls(events);
  const prompts = events.filter(startsTurn);
  const [first, last] = [prompts.find(setsWork) ?? prompts[0], prompts.at(-1)];
  const goal = prompts.findLast(setsWork) ?? first;
  const calls = events.filter((event) => event.kind === 'call');
  const commits = calls.filter((call) => succeeded.has(call.callId) && attempts(call, 'commit'));
  const lastEditLine = events.findLast(isWork)?.line ?? 0;
  const plan = calls.findLast(({ action }) => action === 'plan');
  const isPlanOpen = plan && !succeeded.has(plan.callId) && plan.line > (last?.line ?? 0) && plan.line > lastEditLine;
  const running = replayTasks(events).find((task) => isUnfinished(task) && task.status === 'in_progress');
  return {
    opening: first && askedIn(first, 240),
    /** The latest request that names its work. */
    goal: goal && askedIn(goal, 300),
    lastPrompt: last && askedIn(last, 240),
    lastOutcome: turns.at(-1)?.outcome,
    lastEditLine,
    /** The heading of a plan that the session ends on, and that the person has not approved. */
    unapprovedPlan: isPlanOpen ? askedIn(plan, 160) : undefined,
    runningTask: running && noteAt(running.created, brief(running.subject, 200)),
    decisions: decisionsOf(events, items, succeeded),
    edgeCases: edgeCasesOf(turns),
    files: filesOf(conversation, succeeded, folder),
    /** Subagents and shell commands can change files that no call here names. */
    mayHaveChangedMore: calls.some(
      (call) => call.action === 'delegate' || call.writes || call.patchesAfter !== undefined,
    ),
    checks: checksOf(events),
    reports: reportsOf(events),
    told: deedsTold(turns),
    /** The subject is empty where the command does not show it. */
    commits: commits.slice(-MOST_COMMITS).map((call) => noteAt(call, commitSubject(call) ?? '')),
    handedOver: blockIn(prompts[0]),
  };
}

export type Digest = ReturnType<typeof digestOf>;
