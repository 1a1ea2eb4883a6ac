import { createSettler, type Settlement } from '../findings/later-work/settle.ts';
import { type Db, writing } from '../store/database.ts';
import { openCopies, type StoredItem } from '../store/items.ts';
import { clearSettlements, saveSettlement, unsettledProjects, workSince } from '../store/later-work.ts';
import { listSessions, type SessionRow } from '../store/sessions.ts';

/** Accepting a plan in a fresh session cuts the last turn short, though what it was asked for goes on. */
function handedOn(item: StoredItem, from: SessionRow, to: SessionRow | undefined): Settlement | undefined {
  const isOfLastTurn = item.line >= from.lastPromptLine && (item.kind === 'request' || item.kind === 'task');
  return to && isOfLastTurn
    ? { session: to.id, line: 1, why: 'The work went on in a new session, from its plan.' }
    : undefined;
}

/**
 * Closes the items that a later session of their project dealt with. It runs after indexing, over whole projects,
 * so that the order in which sessions were read makes no difference.
 */
export function settleProjects(db: Db): void {
  for (const { project, since } of unsettledProjects(db)) {
    writing(db, () => {
      clearSettlements(db, project, since);
      const open = Map.groupBy(openCopies(db, { project }), (item) => item.id);
      if (open.size === 0) return;
      const settle = createSettler(workSince(db, project, since));
      const sessions = listSessions(db, { project });
      const byId = new Map(sessions.map((session) => [session.id, session]));
      const successors = new Map(sessions.map((session) => [session.continues, session]));

      for (const [id, copies] of open) {
        const item = copies[0] as StoredItem;
        const own = byId.get(item.session);
        const holders = new Set(copies.map((copy) => copy.session));
        const settlement =
          own &&
          (handedOn(item, own, successors.get(own.id)) ??
            settle({ ...item, at: item.approved?.at ?? item.at, folder: own.folder, branch: own.branch }, holders));
        if (settlement) saveSettlement(db, id, settlement);
      }
    });
  }
}
