import type { Finder, Finding } from '../finder.ts';
import { plainText } from '../text/plain.ts';
import { clipWords } from '../text/words.ts';
import { approvedPlans } from './plans.ts';
import { type AgentTask, isUnfinished, replayTasks } from './replay.ts';

const TITLE_WORDS = 18;

function whyOf(task: AgentTask, all: readonly AgentTask[]): string {
  if (task.status === 'completed') return 'It was marked as completed.';
  if (task.status === 'deleted') return "It is no longer on the agent's task list.";
  if (task.status === 'in_progress') return 'The agent started this task and has not marked it as completed.';
  const blocker = all.find((other) => other.id && task.blockedBy.includes(other.id) && isUnfinished(other));
  const waits = blocker ? `, waiting for “${clipWords(plainText(blocker.subject), 8)}”` : '';
  return `It is still pending on the agent's task list${waits}.`;
}

function findingOf(task: AgentTask, all: readonly AgentTask[]): Finding[] {
  const { created: event, firstSubject } = task;
  const start = `\n${event.text}\n`.indexOf(`\n${firstSubject}\n`);
  if (start === -1 || !firstSubject.trim()) return [];
  const isOpen = isUnfinished(task);
  return [
    {
      event,
      start,
      end: start + firstSubject.length,
      // Most tasks are long done and never shown, so they are spared the parsing.
      title: clipWords(isOpen ? plainText(task.subject) : task.subject, TITLE_WORDS),
      why: whyOf(task, all),
      priority: task.status === 'in_progress' ? 55 : 45,
      closedAtLine: isOpen ? null : task.changedAtLine,
    },
  ];
}

/** Tasks are stated in tool calls, not in prose, so there is nothing to look for in a message. */
export const tasks: Finder = {
  kind: 'task',
  find: () => [],
  close({ events, turns }) {
    const all = replayTasks(events);
    const findings = [...all.flatMap((task) => findingOf(task, all)), ...approvedPlans(events)];
    if (turns.at(-1)?.outcome !== 'unfinished') return findings;
    // A list that the agent is working through is not left open until the agent stops.
    return findings.map((finding) => (finding.closedAtLine ? finding : { ...finding, details: { inFlight: true } }));
  },
};
