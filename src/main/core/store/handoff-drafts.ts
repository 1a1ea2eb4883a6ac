import { type Db, sql } from './database.ts';

interface Which {
  session: string;
  format: string;
}

export const readDraft = (state: Db, { session, format }: Which): string | null =>
  sql<string>(state, 'SELECT draft FROM handoffDrafts WHERE session = ? AND format = ?').pluck().get(session, format) ??
  null;

export function saveDraft(state: Db, { session, format }: Which, draft: string | null): void {
  if (draft === null) sql(state, 'DELETE FROM handoffDrafts WHERE session = ? AND format = ?').run(session, format);
  else sql(state, 'REPLACE INTO handoffDrafts VALUES (?, ?, ?)').run(session, format, draft);
}
