import type { Recap } from '../../../shared/sessions.ts';
import { type Db, sql } from './database.ts';
import type { StoredItem } from './items.ts';
import { jobOf, recapKey } from './model-jobs.ts';

/** The first wording stays, so that a question does not change under the person's eyes. */
export function saveQuestionWords(state: Db, id: string, title: string | null, settledBy: string | null): void {
  sql(
    state,
    `INSERT INTO modelQuestions VALUES (?, ?, ?) ON CONFLICT DO UPDATE
     SET title = coalesce(title, excluded.title), settledBy = coalesce(settledBy, excluded.settledBy)`,
  ).run(id, title, settledBy);
}

export const hasQuestionWords = (state: Db): boolean => sql(state, 'SELECT 1 FROM modelQuestions').get() !== undefined;

/** A model cannot close a question. One that it reads as settled becomes doubtful, which approving it undoes. */
export function withModelWords(state: Db, item: StoredItem): StoredItem {
  if (item.kind !== 'question') return item;
  const words = sql<{ title: string | null; settledBy: string | null }>(
    state,
    'SELECT title, settledBy FROM modelQuestions WHERE id = ?',
  ).get(item.id);
  return {
    ...item,
    ...(words?.title && { title: words.title, titleByModel: true, leadUp: undefined }),
    ...(words?.settledBy && item.open && { maybe: true, why: `A model read it as settled by “${words.settledBy}”` }),
  };
}

/** The model's bullets in place of ours. Those on how the checks stand are always ours. */
export function withModelRecap(state: Db, recap: Recap): Recap {
  const job = recap.turn ? jobOf(state, recapKey(recap.turn)) : undefined;
  if (job?.state !== 'done' || !job.result) return recap;
  const checks = recap.receipts.map(({ bullet }) => bullet);
  const bullets: string[] = JSON.parse(job.result);
  return { ...recap, done: [...bullets.slice(0, 5 - checks.length), ...checks], byModel: true };
}

/** A decision or an edge case that a model found for a handoff. `key` is the row that holds its checked quote. */
export interface ModelNote {
  key: string;
  kind: 'decision' | 'edge-case';
  text: string;
  quote: string;
}

export function saveModelNote(state: Db, note: ModelNote): void {
  sql(state, 'REPLACE INTO modelNotes VALUES (@key, @kind, @text, @quote)').run(note);
}

/** By row and not by session, so that a fork has them too and a rewound row's are gone. */
export const modelNotesAt = (state: Db, keys: readonly string[]): ModelNote[] =>
  sql<ModelNote>(state, 'SELECT * FROM modelNotes WHERE key IN (SELECT value FROM json_each(?)) ORDER BY rowid').all(
    JSON.stringify(keys),
  );

export const hasModelNotes = (state: Db): boolean => sql(state, 'SELECT 1 FROM modelNotes').get() !== undefined;
