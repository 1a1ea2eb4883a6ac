import type { Context } from './context.ts';
import { isUnfinished, replayTasks } from './findings/tasks/replay.ts';
import { loadEvents } from './store/events.ts';
import { conversationOf } from './transcripts/conversation.ts';
import { PASTE_END, PASTE_START, type TranscriptEvent } from './transcripts/events.ts';
import { findSession } from './views/sessions.ts';

/** A message as it was typed. A command with no arguments says nothing of its own. */
function typedIn(event: TranscriptEvent): string[] {
  if (event.kind !== 'person') return [];
  const isBareCommand = (event.via === 'command' || event.via === 'built-in') && !/\s/.test(event.text);
  const text = event.text.replaceAll(PASTE_START, '').replaceAll(PASTE_END, '').trim();
  return text && !isBareCommand ? [event.via === 'shell' ? `!${text}` : text] : [];
}

function toolSummary(events: readonly TranscriptEvent[]) {
  const summary = { Edit: 0, Write: 0, Bash: 0, Agent: 0, Skill: 0, other: 0 };
  const columns: Record<string, keyof typeof summary> = { edit: 'Edit', shell: 'Bash', delegate: 'Agent' };
  const questionCalls = new Set<string>();
  for (const event of events) {
    if (event.kind === 'ask') questionCalls.add(event.callId);
    if (event.kind !== 'call') continue;
    summary[event.tool === 'Write' || event.tool === 'Skill' ? event.tool : (columns[event.action] ?? 'other')] += 1;
  }
  summary.other += questionCalls.size;
  return summary;
}

/** Everything that the person typed in a session, with the agent's tasks. Other programs fix these key names. */
export function extract(context: Context, session: string) {
  const { id, ref, path } = findSession(context, session);
  const events = conversationOf(loadEvents(context.store.index, ref));
  const messages = events.flatMap(typedIn);
  const tasks = replayTasks(events);
  return {
    session_uuid: id,
    transcript_path: path,
    total_user_messages: messages.length,
    user_messages_verbatim: messages,
    tasks_created: tasks.length,
    tasks_completed: tasks.filter((task) => task.status === 'completed').length,
    incomplete_tasks: tasks
      .filter(isUnfinished)
      .map(({ subject, description, status }) => ({ subject, description, status })),
    tool_summary: toolSummary(events),
  };
}
