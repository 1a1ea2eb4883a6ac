import { readCommand } from '../checks/command.ts';
import type { TranscriptEvent } from '../events.ts';
import { asText, listOf, tagContent, type Unplaced } from '../fields.ts';
import type { Journal } from './journal.ts';
import { reportIn } from './outputs.ts';
import { objectIn } from './rows.ts';

type Heard = Unplaced<TranscriptEvent>;

/** The app and the editor extension put open files, attachments and comments above this heading. */
const REQUEST_HEADING = /^## My request(?: for Codex)?:[ \t]*\r?\n?/m;
const CONTEXT = /^(?:# (?:Context from|Files (?:mentioned|pasted)|In app|Selected|Diff|Review|Browser)|<[\w-]+[ >])/;
const CLIENT_TEXT =
  /^(?:<(?:environment_context|user_instructions|user_action|turn_aborted|recommended_plugins|skill|hook_prompt|heartbeat|goal_context|codex_internal_context)\b|# AGENTS\.md instructions|Automation: .*\r?\nAutomation ID:)/;
const TEAMMATE = /^<(?:subagent_notification|codex_delegation)\b/;
const CARRIED_PLAN = /^(?:PLEASE IMPLEMENT THIS PLAN:|A previous agent produced the plan below.*)/;
const INIT = 'Generate a file named AGENTS.md that serves as a contributor guide';
const REPLY_TAG = 'send_user_message_question_reply';

function answersIn(text: string): Heard[] {
  return listOf(objectIn(`{"replies":${tagContent(text, REPLY_TAG)}}`).replies).map((reply) => ({
    kind: 'person',
    via: 'answer',
    // The id is the JSON of [tool, call, position].
    callId: asText(reply.questionItemId).split('"')[3],
    question: asText(reply.question).trim(),
    text: asText(reply.answer),
  }));
}

/** The one decision on "did the person type this". Returns their words without the wrapping, or what the rest means. */
export function hear(message: string, via: 'prompt' | 'mid-turn'): Heard[] {
  const whole = message.trim();
  if (CLIENT_TEXT.test(whole)) return [{ kind: 'machine', source: 'client', text: '' }];
  if (TEAMMATE.test(whole)) return [{ kind: 'machine', source: 'teammate', text: '' }];
  const heading = CONTEXT.test(whole) ? REQUEST_HEADING.exec(whole) : null;
  const text = heading ? whole.slice(heading.index + heading[0].length).trim() : whole;
  if (text.startsWith(`<${REPLY_TAG}>`)) return answersIn(text);
  if (text.startsWith(INIT)) return [{ kind: 'person', via: 'command', text: '/init' }];
  if (CARRIED_PLAN.test(text)) return [{ kind: 'carried-plan', text: text.replace(CARRIED_PLAN, '').trim() }];
  return [{ kind: 'person', via, text }];
}

/** A line that the person ran with `!`. Only the model's copy of the conversation has it in every client. */
export function readTypedLine(journal: Journal, text: string): void {
  const command = text.startsWith('<user_shell_command>') && tagContent(text, 'command');
  if (!command) return;
  const callId = journal.add({ kind: 'person', via: 'shell', text: command, ...readCommand(command) });
  const { exit, output } = reportIn(tagContent(text, 'result'));
  if (exit)
    journal.add({
      kind: 'result',
      callId,
      outcome: exit,
      text: '',
      ...journal.follower.read(callId, { exit, output }),
    });
}
