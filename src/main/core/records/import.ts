import { basename, isAbsolute } from 'node:path';
import type { Context } from '../context.ts';
import { reasonOf } from '../errors.ts';
import { scalarText } from '../nesting.ts';
import { OFF_LIMITS, whyOffLimits } from '../privacy/off-limits.ts';
import { projectName, projectOf } from '../projects.ts';
import { maskJson } from '../secrets/mask.ts';
import { backUpState } from '../store/backup.ts';
import { type Captured, loadCaptured, saveCaptured } from '../store/captured.ts';
import { loadDecisions, saveDecision } from '../store/decisions.ts';
import { listProjects, sessionRow } from '../store/sessions.ts';
import { doneMeansOf } from './done-means.ts';
import type { Entry } from './entries.ts';
import { type HarnessRecord, readEntry, readHarnessRecord, recordFiles } from './harness-files.ts';
import { idFrom, placeAll, standingEvents } from './placing.ts';
import { isOurs, updateRecord } from './record.ts';

interface Report {
  records: number;
  /** Items that are new here, those of them with no checked quote, and those that were here already. */
  added: number;
  unchecked: number;
  known: number;
  /** Items of records that name no project that could be found. */
  withoutProject: number;
  skipped: { path: string; reason: string }[];
  /** Values that could not be taken as they were. */
  notes: string[];
}

const USUAL_PRIORITY = 50;

function projectNamedBy({ store }: Context, { creatorCwd, repo }: HarnessRecord): string | undefined {
  const folder = [creatorCwd, repo].find((it) => it && isAbsolute(it));
  if (folder) return projectOf(folder);
  const named = listProjects(store.index).filter(({ path }) => repo && projectName(path) === basename(repo));
  return named.length === 1 ? named[0]?.path : undefined;
}

function importRecord(context: Context, path: string, record: HarnessRecord, report: Report, fallback = ''): void {
  const { store, now } = context;
  const session = record.sessionId ?? record.creatorSessionId ?? basename(path, '.json').replace(/^session-/, '');
  const row = sessionRow(store.index, session);
  const project = row?.project ?? projectNamedBy(context, record) ?? fallback;
  const at = Date.parse(record.updatedAt ?? '') || now();
  const folder = row?.folder ?? record.creatorCwd ?? project;
  const reason = whyOffLimits(store.state, { id: session, folder, project, startedAt: row?.startedAt ?? at });
  if (reason) return void report.notes.push(`Left out ${path}: ${OFF_LIMITS[reason]}.`);
  const read = { line: (row && standingEvents(context, row).findLast((event) => event.at <= at)?.line) ?? 0, at };
  const entries = record.incompleteItems.map(readEntry);
  const places = row
    ? placeAll(
        context,
        row,
        entries.map((it) => it ?? { title: '', quote: '' }),
      )
    : [];
  const decisions = loadDecisions(store.state);
  const repeats = new Map<string, number>();

  updateRecord(context, session, (before) => {
    const incompleteItems = [...before.incompleteItems];
    for (const [nth, given] of entries.entries()) {
      if (!given) {
        report.notes.push(`Item ${nth} of ${path} has no title or text.`);
        // It keeps its place, so that those after it keep theirs.
        if (before.incompleteItems.length === 0) incompleteItems.push(record.incompleteItems[nth] as Entry);
        continue;
      }
      const { entry, title, quote, status = 'pending', priority } = given;
      if (!given.status)
        report.notes.push(
          `Item ${nth} of ${path} has the unknown status "${scalarText(entry.status)}", and is pending.`,
        );
      if (!priority && entry.priority != null)
        report.notes.push(
          `Item ${nth} of ${path} has the priority "${scalarText(entry.priority)}", which is not 1 to 100.`,
        );
      repeats.set(title, (repeats.get(title) ?? 0) + 1);
      const importedAs = idFrom(session, title, repeats.get(title) ?? 0);
      const { known: _known, ...placed } = places[nth] ?? {
        id: importedAs,
        line: 0,
        at,
        quote: '',
        earlier: [],
        place: { kind: 'request' as const, key: importedAs, start: 0, end: 0 },
      };
      const held = incompleteItems
        .filter(isOurs)
        .find((it) => it.importedAs === importedAs || it.looseEndsId === placed.id);
      const id = held?.looseEndsId ?? placed.id;
      const words = { kind: 'request' as const, title, quote: placed.quote };
      const unchecked = quote && !placed.quote;
      const why = `Imported from alignment-harness.${unchecked ? ' Its quote could not be checked against a transcript.' : ''}`;
      const item: Captured['item'] = {
        ...placed,
        ...words,
        id,
        session,
        project,
        why,
        open: true,
        closedAtLine: null,
        priority: priority ?? USUAL_PRIORITY,
        intent: {
          ...given.intent,
          source: 'import',
          doneMeans: given.intent.doneMeans ?? doneMeansOf(words),
          whatsMissing: given.intent.whatsMissing ?? 'not recorded',
          ...(unchecked && { uncheckedQuote: quote }),
        },
      };
      const [stored] = loadCaptured(store.state, 'id', id);
      if (stored?.item.intent.source !== 'model') {
        saveCaptured(store.state, {
          item: { ...item, project: project || (stored?.item.project ?? '') },
          read,
          wasInFlight: false,
        });
      }
      // What the person decided here comes first.
      if (status !== 'pending' && !decisions.has(id)) {
        saveDecision(store.state, item, {
          agentWord: null,
          status,
          priority: priority ?? null,
          title: null,
          doneMeans: null,
          decidedAt: at,
        });
      }
      if (held) incompleteItems[incompleteItems.indexOf(held)] = { ...entry, ...held };
      else incompleteItems.push({ ...entry, looseEndsId: id, importedAs });
      report[held ? 'known' : 'added'] += 1;
      if (!held && unchecked) report.unchecked += 1;
      if (!project && !stored?.item.project) report.withoutProject += 1;
    }
    return { ...before, ...record, ...before, auto: record.auto === true && before.auto !== false, incompleteItems };
  });
}

/** Brings in alignment-harness records, and only reads their folder. `project` is for those that name none. */
export async function importRecords(context: Context, folder: string, project?: string): Promise<Report> {
  const report: Report = { records: 0, added: 0, unchecked: 0, known: 0, withoutProject: 0, skipped: [], notes: [] };
  const records = recordFiles(folder).flatMap((path) => {
    try {
      return [{ path, record: readHarnessRecord(path) }];
    } catch (error) {
      // The parser's own message repeats the file's text, which nothing has masked yet.
      report.skipped.push({ path, reason: error instanceof SyntaxError ? 'it is not JSON' : reasonOf(error) });
      return [];
    }
  });
  for (const file of records) file.record = (await maskJson(file.record)) as HarnessRecord;
  // A session-end backup never comes before a deliberate record.
  records.sort((a, b) => Number(a.record.auto === true) - Number(b.record.auto === true));
  for (const { path, record } of records) {
    importRecord(context, path, record, report, project);
    report.records += 1;
  }
  backUpState(context.store);
  return report;
}
