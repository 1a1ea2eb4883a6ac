import type { ToolInput } from '../../shared/agent-tools.ts';
import type { IntentItem } from '../../shared/capture.ts';
import type { Core } from '../core/core.ts';
import { messageOf } from '../core/errors.ts';
import { quoteLine } from '../core/records/entries.ts';
import { capturePrompt } from '../core/records/prompt.ts';
import { reviewOf } from '../core/records/review.ts';
import { saveCapture } from '../core/records/save-capture.ts';
import { checkReply } from '../core/records/take-reply.ts';
import type { Captured } from '../core/store/captured.ts';
import { explained } from '../core/store/trouble.ts';
import type { Scope } from './scope.ts';

/** Claude Code puts a result of more than 50,000 characters in a file, in place of showing it. */
const PART_CHARACTERS = 40_000;

// A session goes on growing between the steps. These keep the parts in line, and make what is saved what was shown.
const prompts = new Map<string, ReturnType<typeof capturePrompt>>();
const checked = new Map<string, Captured[] | undefined>();

function listed(item: IntentItem) {
  const { id, kind, status, priority, title, intent } = item;
  const description = `${quoteLine(item)}\n\n${intent.intent ?? title}\n\nWhat's missing: ${intent.whatsMissing}`;
  return { id, kind, status, priority, title, doneMeans: intent.doneMeans, description };
}

function prompt(core: Core, session: string, part = 1) {
  const task = (part > 1 && prompts.get(session)) || capturePrompt(core, session, PART_CHARACTERS);
  prompts.set(session, task);
  const parts = task.parts.length;
  if (part > parts) throw new Error(`There is no part ${part}: the last is ${parts}.`);
  return { session, part, parts, prompt: task.parts[part - 1] };
}

async function check(core: Core, session: string, reply: string | undefined) {
  checked.delete(session);
  const { captured, dropped = [] } =
    reply === undefined ? {} : await checkReply(core, session, reply, prompts.get(session)?.readToLine);
  const { items, unconfirmed } = reviewOf(core, session, captured);
  checked.set(session, captured);
  return { session, items: items.map(listed), unconfirmed: unconfirmed.map(listed), dropped, persisted: null };
}

function save(core: Core, session: string) {
  try {
    if (!checked.has(session))
      throw new Error('Nothing has been checked for this session. Take the step "check" first.');
    const { path, record } = saveCapture(core, session, { captured: checked.get(session) });
    checked.delete(session);
    prompts.delete(session);
    return { session, persisted: path, readBack: record.incompleteItems.length };
  } catch (error) {
    const cause = explained(error, core.store.folder);
    throw Object.assign(cause as Error, { message: `NOT PERSISTED — ${messageOf(cause)}` });
  }
}

export function capture(core: Core, scope: Scope, { step, session: given, part, reply }: ToolInput<'capture'>) {
  if (reply !== undefined && step !== 'check') throw new Error('A reply goes with the step "check".');
  const session = scope.session(core, given);
  if (step === 'prompt') return prompt(core, session, part);
  return step === 'check' ? check(core, session, reply) : save(core, session);
}
