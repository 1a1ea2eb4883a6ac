import type { Item } from '../../../../shared/items.ts';
import { quoted } from '../../findings/digest/note.ts';
import { code, dayOf, type Entry, runText } from './entry.ts';
import { evidenceOf, type Material } from './material.ts';

/** Something open, and the one action that takes it up. */
export interface Thread extends Entry {
  step: string;
}

const CUT_SHORT = { interrupted: 'was interrupted', failed: 'ended in an error', unfinished: 'had not finished' };

function wordingOf({ kind, title, quote, at }: Item): Pick<Thread, 'text' | 'step'> {
  const day = dayOf(at);
  switch (kind) {
    case 'question':
      return { text: `Unanswered question to the user (${day}): ${title}`, step: `Get the user's answer to: ${title}` };
    case 'request': {
      // A title can be the person's rewording, and a quote can say more than a title.
      const words = quote.toLowerCase().includes(title.slice(0, -1).toLowerCase()) ? quoted(quote, 300) : title;
      return { text: `Requested and not done (${day}): ${words}`, step: `Do what the user asked: ${words}` };
    }
    case 'task':
      return { text: `Unfinished task (${day}): ${title}`, step: `Take up the task: ${title}` };
    case 'claim':
      return { text: `Claim to check (${day}): ${title}`, step: `Run the checks behind this claim: ${title}` };
    default:
      return { text: `Left by the agent (${day}): ${title}`, step: `Take up what the agent left: ${title}` };
  }
}

function threadOf(item: Item): Thread {
  const { text, step } = wordingOf(item);
  return {
    text: item.leadUp ? `${text} (Context: ${item.leadUp})` : text,
    step,
    priority: 60 + item.priority / 4,
    evidence: evidenceOf(item),
  };
}

/** The checks that still fail, a plan that waits, and the last turn if it was cut short and no item speaks for it. */
function brokenOff({ digest, items, at }: Material): Thread[] {
  const { checks, lastOutcome, lastPrompt, unapprovedPlan: plan } = digest;
  const threads: Thread[] = [];
  if (checks.repair) {
    const { run } = checks.repair;
    threads.push({
      text: `Failing check: ${runText(run)}${run.editAfter ? ', and was not rerun after later edits' : ''}`,
      step: run.editAfter
        ? `Rerun ${code(run.command)}, which last failed`
        : `Debug the failure of ${code(run.command)}`,
      priority: 95,
      evidence: at(run),
    });
  }
  for (const run of checks.runs) {
    if (run.result !== 'failed' || !run.editAfter || run.line === checks.repair?.run.line) continue;
    threads.push({
      text: `Not rerun in full: ${runText(run)}, and after later edits only narrower runs passed`,
      step: `Rerun ${code(run.command)}`,
      priority: 70,
      evidence: at(run),
    });
  }
  if (plan) {
    threads.push({
      text: `The agent proposed ${quoted(plan.text)} (${dayOf(plan.at)}), which the user has not approved`,
      step: `Ask the user whether to go ahead with ${quoted(plan.text)}`,
      priority: 82,
      evidence: at(plan),
    });
  } else if (
    lastPrompt &&
    lastOutcome &&
    lastOutcome !== 'finished' &&
    !items.some(({ line }) => line >= lastPrompt.line)
  ) {
    threads.push({
      text: `The last turn ${CUT_SHORT[lastOutcome]} (${dayOf(lastPrompt.at)}); the user had said ${quoted(lastPrompt.text, 260)}`,
      step:
        lastOutcome === 'interrupted'
          ? `Ask the user whether to go on with ${quoted(lastPrompt.text, 260)}`
          : `Finish the turn that began with ${quoted(lastPrompt.text, 260)}`,
      priority: 78,
      evidence: at(lastPrompt),
    });
  }
  return threads;
}

/** All that is open, most pressing first. Lost rules stand among the decisions, and unbacked claims among the assumed. */
export function threadsOf(material: Material): Thread[] {
  const { open, approved, tasks, digest } = material;
  const isRunning = ({ kind, line }: Item) => kind === 'task' && line === digest.runningTask?.line;
  const fromTree = (task: typeof tasks.next, label: string, verb: string, priority: number): Thread[] =>
    task
      ? [{ text: `${label} ${task.id}: ${task.title}`, step: `${verb} task ${task.id}: ${task.title}`, priority }]
      : [];
  return [
    ...brokenOff(material),
    ...open
      .filter(({ kind }) => kind !== 'rule' && kind !== 'claim')
      .map((item) => ({ ...threadOf(item), ...(isRunning(item) && { priority: 80 + item.priority / 100 }) })),
    ...fromTree(tasks.running, 'Running task', 'Finish', 79),
    ...fromTree(tasks.next, 'Next task', 'Start', 64),
    ...approved
      .filter(({ kind }) => kind !== 'rule')
      .map((item) => {
        const thread = threadOf(item);
        return { ...thread, text: `Approved in another session. ${thread.text}`, priority: 52 + item.priority / 10 };
      }),
  ].sort((a, b) => b.priority - a.priority);
}
