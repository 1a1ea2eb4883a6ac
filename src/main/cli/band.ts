import { withCore } from '../core/core.ts';
import { resolveSession } from '../core/resolve-session.ts';
import { storePaths } from '../core/store/store.ts';
import type { Setup } from './caught-up.ts';
import { inert, printJson } from './output.ts';

async function parseUndo(json: string) {
  const { Undo } = await import('../../shared/items.ts');
  return Undo.parse(JSON.parse(json));
}

/** What the plugin's band draws. Like a hook, it reads its own transcript and never waits for the rest of history. */
export const band = (setup: Setup, transcript: string, options: { clear?: boolean; undo?: string }) =>
  withCore({ ...setup, env: process.env }, async (core) => {
    const { operations, store } = core;
    const session = await resolveSession(core, transcript, process.cwd());
    if (options.undo) await operations['items.restore']({ undo: await parseUndo(options.undo) });
    const cleared = options.clear ? await operations['questions.clear']({ session }) : undefined;
    const { recap, questions } = operations['sessions.card']({ session });
    const { state } = storePaths(store.folder);
    const answered = new Set((await operations['outbox.list']()).flatMap(({ item, answer }) => (answer ? item : [])));
    printJson({
      done: recap.done.map((bullet) => ({
        text: inert(bullet),
        state: recap.receipts.find((receipt) => receipt.bullet === bullet)?.state,
      })),
      questions: questions.map(({ id, title }) => (answered.has(id) ? '(Answer waiting) ' : '') + inert(title)),
      undo: cleared?.undo ?? [],
      // A decision made anywhere lands in one of these.
      watch: [state, `${state}-wal`],
    });
  });
