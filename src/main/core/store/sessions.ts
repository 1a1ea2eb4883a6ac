import type { Recap } from '../../../shared/sessions.ts';
import type { AgentId } from '../transcripts/agents.ts';
import type { Ending } from '../transcripts/outline.ts';
import type { Bookmark } from '../transcripts/read-transcript.ts';
import { type Db, sql, startsWith } from './database.ts';

/** What tells whether a session is up to date with its file. */
export interface SessionFile {
  id: string;
  agent: AgentId;
  path: string;
  size: number;
  modifiedAt: number;
  readerVersion: number;
  finderVersion: number;
  title: string;
}

/** A session as lists need it. */
export interface SessionRow {
  ref: number;
  id: string;
  agent: AgentId;
  path: string;
  badLines: number;
  project: string;
  folder: string;
  branch: string | null;
  title: string;
  scripted: 0 | 1;
  /** The session whose plan this one opens with. */
  continues: string | null;
  startedAt: number;
  lastActiveAt: number;
  prompts: number;
  ending: Ending;
  lastPromptLine: number;
}

export interface StoredSession extends SessionFile, SessionRow {
  /** Counts the writes, so that a writer can tell that another came first. */
  revision: number;
  /** Why the file is not a transcript. Such a row is no session; it only keeps the file from being read again. */
  problem: string | null;
  fingerprint: string;
  bookmark: Bookmark;
  recap: Recap;
}

const ROW = `ref, id, agent, path, badLines, project, folder, branch, title, scripted, continues, startedAt,
  lastActiveAt, prompts, ending, lastPromptLine`;
const REST = 'size, modifiedAt, readerVersion, finderVersion, revision, problem, fingerprint, bookmark, recap';
const ALL = `${ROW}, ${REST}`;
const SAVE = `INSERT INTO sessions (${ALL}) VALUES (${ALL.replace(/\w+/g, '@$&')})
  ON CONFLICT (ref) DO UPDATE SET ${ALL.replace('ref, ', '').replace(/\w+/g, '$& = excluded.$&')} RETURNING ref`;
/** Sessions in which nobody has said anything yet are counted, but not listed. */
const LISTED = "problem IS NULL AND ending != 'empty'";
/** Word for word the condition of the index `oddSessions`. */
const ODD = "(problem IS NOT NULL OR badLines > 0 OR ending = 'empty')";

export function countAgents(db: Db): number {
  return sql(db, 'SELECT count(DISTINCT agent) FROM sessions').pluck().get() as number;
}

export function readSession(db: Db, id: string): StoredSession | undefined {
  type Raw = Omit<StoredSession, 'bookmark' | 'recap'> & { bookmark: string; recap: string };
  const row = sql<Raw>(db, `SELECT ${ALL} FROM sessions WHERE id = ?`).get(id);
  return row && { ...row, bookmark: JSON.parse(row.bookmark), recap: JSON.parse(row.recap) };
}

export const revisionOf = (db: Db, id: string): number | undefined =>
  sql<number>(db, 'SELECT revision FROM sessions WHERE id = ?').pluck().get(id);

/** Returns the session's `ref`. */
export function saveSession(db: Db, session: Omit<StoredSession, 'ref'> & { ref: number | null }): number {
  const { bookmark, recap } = session;
  return sql<number>(db, SAVE)
    .pluck()
    .get({ ...session, bookmark: JSON.stringify(bookmark), recap: JSON.stringify(recap) }) as number;
}

export const sessionFiles = (db: Db): SessionFile[] =>
  sql<SessionFile>(
    db,
    'SELECT id, agent, path, size, modifiedAt, readerVersion, finderVersion, title FROM sessions',
  ).all();

/** Also those that no list shows. */
export const everySession = (db: Db) =>
  sql<Pick<SessionRow, 'ref' | 'id' | 'folder' | 'project'>>(db, 'SELECT ref, id, folder, project FROM sessions').all();

export const sessionRow = (db: Db, id: string): SessionRow | undefined =>
  sql<SessionRow>(db, `SELECT ${ROW} FROM sessions WHERE id = ? AND problem IS NULL`).get(id);

/** As one JSON text, because thousands of rows cost more to fetch than to find. */
export function sessionRows(db: Db, ids: Iterable<string>): SessionRow[] {
  const rows = `SELECT json_group_array(json_object(${ROW.replace(/\w+/g, "'$&', $&")})) FROM sessions
    WHERE id IN (SELECT value FROM json_each(?)) AND problem IS NULL`;
  return JSON.parse(
    sql<string>(db, rows)
      .pluck()
      .get(JSON.stringify([...ids])) ?? '[]',
  );
}

/** Latest first. `typed` leaves out those that a script ran. */
export function listSessions(
  db: Db,
  { project = '', activeSince = 0, limit = -1, typed = false, compacted = false } = {},
): SessionRow[] {
  const where = `${LISTED} AND lastActiveAt >= @activeSince AND ${project ? 'project' : "''"} = @project
    ${typed ? 'AND NOT scripted' : ''} ${compacted ? 'AND ref IN (SELECT session FROM compactions)' : ''}`;
  return sql<SessionRow>(
    db,
    `SELECT ${ROW} FROM sessions WHERE ${where} ORDER BY lastActiveAt DESC, id LIMIT @limit`,
  ).all({ project, activeSince, limit });
}

export const sessionIdsStartingWith = (db: Db, prefix: string): string[] =>
  sql<string>(db, `SELECT id FROM sessions WHERE ${startsWith('id')} AND problem IS NULL ORDER BY id LIMIT 2`)
    .pluck()
    .all({ prefix });

/** By subtraction, so that only the few rows in the index `oddSessions` are read. */
const countOf = (db: Db, odd: string) =>
  sql<number>(db, `SELECT (SELECT count(*) FROM sessions) - count(*) FROM sessions WHERE ${ODD} AND (${odd})`)
    .pluck()
    .get() ?? 0;

export const countSessions = (db: Db): number =>
  countOf(db, "problem IS NOT NULL OR (ending = 'empty' AND bookmark ->> '$.facts.subagent' IS 1)");

/** How many `listSessions` would give. */
export const countListed = (db: Db, project?: string): number =>
  project
    ? (sql<number>(db, `SELECT count(*) FROM sessions WHERE project = ? AND ${LISTED}`).pluck().get(project) ?? 0)
    : countOf(db, `NOT (${LISTED})`);

export const countActiveSince = (db: Db, time: number): number =>
  sql<number>(db, 'SELECT count(*) FROM sessions WHERE lastActiveAt > ?').pluck().get(time) ?? 0;

/** Latest first. It is asked after every change, so it reads only indexes. */
export const listProjects = (db: Db) =>
  sql<{ path: string; sessions: number }>(
    db,
    `SELECT project AS path, count(*) AS sessions FROM sessions
     WHERE ref NOT IN (SELECT ref FROM sessions WHERE ${ODD} AND NOT (${LISTED}))
     GROUP BY project ORDER BY max(lastActiveAt) DESC`,
  ).all();

/** For each session whose plan another opens with, that other's id. */
export const successorIds = (db: Db): Map<string, string> =>
  new Map(sql<[string, string]>(db, 'SELECT continues, id FROM sessions WHERE continues IS NOT NULL').raw().all());

export const troubledFiles = (db: Db) =>
  sql<{ path: string; problem: string | null; count: number; firstLine: number }>(
    db,
    `SELECT path, problem, badLines AS count, bookmark ->> 'firstBadLine' AS firstLine FROM sessions
     WHERE ${ODD} AND (problem IS NOT NULL OR badLines > 0) ORDER BY path`,
  ).all();

export const sessionAt = (db: Db, ref: number) =>
  sql<{ session: string; title: string; project: string }>(
    db,
    'SELECT id AS session, title, project FROM sessions WHERE ref = ?',
  ).get(ref);

/** Of one project, or with an empty name of all, latest first. */
export function refsActiveBetween(db: Db, project: string, since: number, before: number): number[] {
  const refs = sql<number>(
    db,
    `SELECT ref FROM sessions WHERE ${project ? 'project' : "''"} = ? AND lastActiveAt >= ?
     ${before < Infinity ? 'AND startedAt < @before' : ''} ORDER BY lastActiveAt DESC`,
  );
  return refs.pluck().all(project, since, { before });
}
