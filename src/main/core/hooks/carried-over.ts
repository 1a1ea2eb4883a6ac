import type { QueueItem } from '../../../shared/capture.ts';
import { pinnedRules } from '../compactions/pins.ts';
import type { Context } from '../context.ts';
import { dayOf } from '../handoffs/compose/entry.ts';
import { queueOf } from '../records/queue.ts';
import { maskSecrets } from '../secrets/mask.ts';
import { followLinks } from '../task-trees/links.ts';
import { briefing, type Entry, quoted } from './briefing.ts';
import type { HookOptions } from './payload.ts';
import { ifPossible, withBriefCore } from './stores.ts';

const LEAD =
  "Earlier sessions left this for the project. Follow the rules. The rest is background: the user's prompt decides what to work on.";

function approvedEntry({ id, kind, at, priority, title, leadUp, quote, intent }: QueueItem): Entry {
  const speaker = kind === 'request' || kind === 'rule' ? 'The user' : 'The agent';
  const lines = [
    `- ${kind} ${id}, from ${dayOf(at)}, priority ${priority}`,
    quoted(title),
    leadUp && quoted(`Context: ${leadUp}`),
    quote && quote !== title && quoted(`${speaker} said: ${quote}`),
    quoted(intent.doneMeans),
  ];
  return {
    heading: 'Open items that the user approved, most important first:',
    text: lines.filter(Boolean).join('\n'),
  };
}

async function keptFor(context: Context, project: string) {
  await ifPossible(() => followLinks(context));
  const heading = 'Rules that the user pinned for this project, in their words:';
  return {
    rules: pinnedRules(context.store, project).map(({ quote }) => ({ heading, text: quoted(quote) })),
    approved: queueOf(context, project).map(approvedEntry),
  };
}

async function nextTaskIn(root: string): Promise<Entry[]> {
  const { task } = (await import('../tasks/queries.ts')).nextTask(root);
  if (!task) return [];
  const text = quoted(await maskSecrets(`${task.id} (${task.status}): ${task.title}`));
  return [{ heading: "The next task in the project's .claude/tasks:", text }];
}

export async function carriedOver(options: HookOptions, project: string | null, tasks: string | null): Promise<string> {
  const kept = project ? await ifPossible(() => withBriefCore(options, (core) => keptFor(core, project))) : undefined;
  const task = tasks ? await ifPossible(() => nextTaskIn(tasks)) : undefined;
  const entries = [kept?.rules, task, kept?.approved].flatMap((some) => some ?? []);
  return briefing(LEAD, entries, '"loose-ends queue" and "loose-ends pins" list them all.').text;
}
