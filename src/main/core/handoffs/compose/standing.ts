import { quoted } from '../../findings/digest/note.ts';
import type { CheckRun } from '../../transcripts/checks/runs.ts';
import { dayOf, type Entry, runText, timeOf } from './entry.ts';
import { evidenceOf, type Material } from './material.ts';

export const isReceipt = ({ result, editAfter, doubtAfter }: CheckRun): boolean =>
  result !== 'unknown' && !editAfter && !doubtAfter;

export function runWithEdits(run: CheckRun, { shortPath }: Material): string {
  if (run.editAfter) return `${runText(run)}, but ${shortPath(run.editAfter.file)} was edited afterwards`;
  return runText(run) + (run.doubtAfter ? `, but a ${run.doubtAfter.by} may have changed files afterwards` : '');
}

/** What has a receipt: a run that no edit followed, or the person's own word. */
export function verifiedOf({ digest, at }: Material): Entry[] {
  return [
    ...digest.checks.runs
      .filter(isReceipt)
      .map((run, nth) => ({ text: runText(run), priority: 76 - 8 * nth, evidence: at(run) })),
    ...digest.reports.map((report, nth) => ({
      text: `the user reported ${quoted(report.text, 280)} at ${timeOf(report.at)}${report.line < digest.lastEditLine ? ', before later edits' : ''}`,
      priority: 58 - 10 * nth,
      evidence: at(report),
    })),
  ];
}

/** What was said or once seen, and has no receipt now. */
export function assumedOf(material: Material): Entry[] {
  const { digest, open, items, at } = material;
  const doubted = digest.checks.runs.filter((run) => !isReceipt(run) && run.result !== 'failed');
  return [
    ...open
      .filter(({ kind }) => kind === 'claim')
      .map((item) => ({
        text: `${quoted(item.quote.replaceAll('**', ''), 160)} (the agent, ${dayOf(item.at)}; ${item.title.split(', but ')[1] ?? item.title})`,
        priority: 55 + item.priority / 4,
        evidence: evidenceOf(item),
      })),
    ...doubted.map((run, nth) => ({ text: runWithEdits(run, material), priority: 57 - 12 * nth, evidence: at(run) })),
    ...items
      .filter(({ unconfirmed, status }) => unconfirmed && status === 'pending')
      .map((item) => ({
        text: `${quoted(item.quote)} is done (files were edited, but no check or confirmation followed)`,
        priority: 50,
        evidence: evidenceOf(item),
      })),
    ...digest.told.map((told, nth) => ({
      text: `by the agent's account (${dayOf(told.at)}): ${told.text}`,
      priority: 62 - 12 * nth,
      evidence: at(told),
    })),
  ];
}
