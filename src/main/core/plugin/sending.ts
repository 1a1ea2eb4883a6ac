import { existsSync } from 'node:fs';
import { sep } from 'node:path';
import type { Input, Output } from '../../../shared/operations.ts';
import type { Outgoing } from '../../../shared/plugin.ts';
import { reviewCompactions } from '../compactions/review.ts';
import type { Context } from '../context.ts';
import { findItem } from '../decide.ts';
import { maskSecrets } from '../secrets/mask.ts';
import { writing } from '../store/database.ts';
import { saveOutgoing } from '../store/outbox.ts';
import type { SessionRow } from '../store/sessions.ts';
import { openBoard } from '../views/board.ts';
import { conversationAround } from '../views/conversation.ts';
import { findSession } from '../views/sessions.ts';
import { pluginStatus } from './status.ts';

/** Why nothing can be sent to this session, if so. */
function obstacleTo({ store, sources }: Context, session: SessionRow | undefined): string | null {
  if (!session || !existsSync(session.path)) return 'This session can no longer be resumed.';
  if (session.agent !== 'claude') return 'Only Claude Code sessions can be sent an answer.';
  const config = sources().find(({ folder }) => session.path.startsWith(folder + sep))?.folder;
  const status = config ? pluginStatus(config, store.folder) : undefined;
  if (status?.state === 'working') return null;
  return status?.problem
    ? `The plugin cannot deliver it. ${status.problem}`
    : 'Sending needs the Claude Code plugin, which you can install in Settings.';
}

/** An open question, with the session that has it now. */
function openQuestion(context: Context, id: string) {
  const question = findItem(context, id);
  if (question.kind !== 'question') throw new Error(`Only a question can be answered, and this is a ${question.kind}.`);
  const entry = openBoard(context, { project: question.project }).entries.find(({ item }) => item.id === question.id);
  if (!entry) throw new Error(`This question is no longer open. ${question.why}`);
  const { holder, session } = entry;
  // A dialog is answered without a prompt, so the answer would come too late.
  const isInDialog =
    holder &&
    question.line > holder.lastPromptLine &&
    question.options &&
    context.liveness.stateOf(holder, false).waitingFor === 'question';
  const obstacle = isInDialog
    ? 'Claude Code is asking this in a dialog, so answer it there.'
    : obstacleTo(context, holder);
  return { question, session, holder, obstacle };
}

/** From blank line to blank line, and on through a list that follows. */
function paragraphAround(text: string, [start, end]: [number, number]): [string, string, string] {
  const before =
    text
      .slice(0, start)
      .split(/\n\r?\n/)
      .at(-1) ?? '';
  const [after = '', next = ''] = text.slice(end).split(/\n\r?\n/, 2);
  return [before.trimStart(), text.slice(start, end), /^(?:[-*]|\d\.) /.test(next) ? `${after}\n${next}` : after];
}

export function answerBox(context: Context, id: string): Output<'answers.box'> {
  const { question, session, obstacle } = openQuestion(context, id);
  const message = session && conversationAround(context, session, question).messages.find(({ mark }) => mark);
  return {
    paragraph: message?.mark ? paragraphAround(message.text, message.mark) : ['', question.quote, ''],
    obstacle,
  };
}

/** A second answer takes the place of one that still waits. */
export async function sendAnswer(context: Context, { id, text }: Input<'answers.send'>): Promise<Outgoing> {
  const answer = await maskSecrets(text);
  // Under the lock, so that a hook cannot deliver the first answer between the check and the write.
  return writing(context.store.state, () => {
    const { question, holder, obstacle } = openQuestion(context, id);
    if (obstacle || !holder) throw new Error(obstacle ?? '');
    const { quote, title } = question;
    const outgoing: Outgoing = {
      session: holder.id,
      item: question.id,
      kind: 'question',
      quote,
      context: title === quote ? null : title,
      answer,
      createdAt: context.now(),
    };
    saveOutgoing(context.store.state, outgoing);
    return outgoing;
  });
}

export function sendPutBack(context: Context, { session, line, ids }: Input<'compactions.sendPutBack'>): Outgoing[] {
  const row = findSession(context, session);
  if (obstacleTo(context, row)) return [];
  const outgoing = reviewCompactions(context, row, line)
    .flatMap((review) => [...review.missing, ...review.stillMissing, ...(ids ? review.cannotCompare : [])])
    .filter(({ id, now }) => (ids ? ids.includes(id) : now === 'open'))
    .map(({ id, kind, quote, context: around }) => ({
      session: row.id,
      item: id,
      kind,
      quote,
      context: around,
      answer: null,
      createdAt: context.now(),
    }));
  if (outgoing.length === 0) throw new Error('There is nothing to put back.');
  writing(context.store.state, () => {
    for (const one of outgoing) saveOutgoing(context.store.state, one);
  });
  return outgoing;
}
