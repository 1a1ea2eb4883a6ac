import type { Edit, Item, ItemStatus } from '../../shared/items.ts';
import type { Input, Operation, Output } from '../../shared/operations.ts';
import type { Session } from '../../shared/sessions.ts';
import { countOf, NO_RESUME } from '../../shared/wording.ts';
import { call, refresh } from './ask.ts';
import { showToast } from './toast.tsx';

/** Does something, and resolves once the page shows the result. A failure is told to the person, and gives false. */
export async function act<Name extends Operation>(
  name: Name,
  input: Input<Name>,
  onDone?: (value: Output<Name>) => void,
) {
  try {
    const value = await call(name, input);
    onDone?.(value);
  } catch (error) {
    showToast({ text: (error as Error).message, failed: true });
    return false;
  }
  await refresh();
  return true;
}

const history: (() => Promise<unknown>)[] = [];
let lastChange: Promise<unknown> = Promise.resolve();

export function offerUndo(text: string, revert: () => Promise<unknown>) {
  history.push(revert);
  showToast({ text, undo });
}

const sayUndone = () => showToast({ text: 'Undone' });

export async function undo() {
  // Undo pressed right after a decision means that decision, even if its answer is still on the way.
  await lastChange;
  const revert = history.pop();
  if (revert) await revert();
  else showToast({ text: 'Nothing to undo' });
}

export function forgetUndo() {
  history.length = 0;
  showToast(null);
}

/** Does something, says so, and offers to undo it if `describe` gives a way. */
export function undoable<Name extends Operation>(
  name: Name,
  input: Input<Name>,
  describe: (value: Output<Name>) => { text: string; revert: (() => Promise<unknown>) | undefined },
) {
  const change = act(name, input, (value) => {
    const { text, revert } = describe(value);
    if (revert) offerUndo(text, revert);
    else showToast({ text });
  });
  lastChange = change;
  return change;
}

function decideBy<Name extends 'items.decide' | 'items.edit' | 'items.restore' | 'questions.clear'>(
  name: Name,
  input: Input<Name>,
  describe: (count: number) => string,
  onUndone?: () => void,
) {
  lastChange = act(name, input, (decided: Output<'items.decide'>) =>
    offerUndo(describe(decided.undo.length), async () => {
      if (await act('items.restore', { undo: decided.undo }, sayUndone)) onUndone?.();
    }),
  );
  return lastChange;
}

export const STATUS_WORDS: Record<ItemStatus, string> = {
  pending: 'Reopened',
  approved: 'Approved',
  completed: 'Completed',
  dismissed: 'Dismissed',
};

export function decide(items: Item[], status: ItemStatus, onUndone?: () => void) {
  const subject = items.length === 1 ? `“${items[0]?.title}”` : countOf(items.length, 'item');
  const input = { ids: items.map(({ id }) => id), status };
  return decideBy('items.decide', input, () => `${STATUS_WORDS[status]} ${subject}`, onUndone);
}

export const clearQuestions = (session: Session) =>
  decideBy('questions.clear', { session: session.id }, (count) => `Cleared ${countOf(count, 'question')}`);

export function prioritise(items: Item[], priority: number) {
  const changes = items
    .filter((item) => item.priority !== priority)
    .map(({ id, status }) => ({ id, status, priority }));
  if (changes.length > 0) decideBy('items.restore', { undo: changes }, () => `Priority set to ${priority}`);
}

export const editItem = ({ id }: Item, edit: Edit) => decideBy('items.edit', { id, ...edit }, () => 'Edit saved');

export const copyResume = (session: Session) =>
  act('sessions.copyResume', { session: session.id }, () => showToast({ text: 'Resume command copied' }));

export const showFolder = (session: Session) => act('sessions.showFolder', { session: session.id });

/** The way back to a session: its folder while it runs, its resume command once it has ended. */
export function leadBack(session: Session) {
  if (session.state !== 'ended') return showFolder(session);
  if (session.resumeCommand) return copyResume(session);
  return showToast({ text: NO_RESUME });
}
