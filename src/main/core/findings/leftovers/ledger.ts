import { succeededCalls } from '../deeds.ts';
import type { Finding, Marked } from '../finder.ts';
import type { Said } from '../questions/candidates.ts';
import { contentWords, wordList } from '../text/words.ts';
import type { Left, Sort } from './candidates.ts';
import {
  hasFaded,
  isOutlived,
  isRestated,
  mayBeMetByReply,
  mayBeMetLater,
  overtakenBy,
  type Remaining,
  settledByPerson,
  settledByReport,
  settledByWork,
} from './settling.ts';

/** Only this many of the latest open leftovers are followed, which keeps a long session linear. */
const WITHIN_REACH = 24;
const REPORT_LENGTH = 300;
const MESSAGE_LENGTH = 1500;

const SORTS: Record<Sort, { priority: number; said: string }> = {
  failing: { priority: 72, said: 'it still fails' },
  blocked: { priority: 65, said: 'it could not do this' },
  handed: { priority: 62, said: 'this is yours to do' },
  undone: { priority: 58, said: 'this is not done' },
  unchecked: { priority: 55, said: 'this was not checked' },
  deferred: { priority: 48, said: 'it put this off' },
  next: { priority: 42, said: 'this comes next' },
};

/** A subagent's edits do not show in this transcript. */
export const builds = (event: Marked) =>
  event.kind === 'call' && (event.action === 'edit' || event.action === 'delegate');

/** The leftovers of one session. It is told what happens, in order, and closes them. */
export class Ledger {
  readonly findings: Finding[] = [];
  #open: Remaining[] = [];

  /** `woken` says that a background task or a teammate started the turn. */
  add(event: Marked, left: Left, woken: boolean): void {
    const words = wordList(left.words);
    const asSet = new Set(words);
    // The entries of one list are separate matters, however alike.
    const isSibling = (it: Remaining) => it.finding.event === event && it.left.listed && left.listed;
    const earlier = this.#open.filter((it) => !isSibling(it) && isRestated(it, left, asSet));
    // A passing mention does not take the place of a plain saying.
    const kept = earlier.find((it) => !it.left.doubtful && (left.doubtful || it.finding.event === event));
    if (kept) {
      kept.raised = false;
      return;
    }
    const { start, end, title, leadUp, sort, doubtful } = left;
    const finding: Finding = {
      event,
      start,
      end,
      title,
      leadUp,
      why: `The agent said that ${SORTS[sort].said}, and nothing later was found to settle it.`,
      priority: SORTS[sort].priority,
      closedAtLine: null,
      maybe: doubtful,
      repeats: earlier.at(-1)?.finding,
    };
    this.#settle(event, (it) => earlier.includes(it) && 'The agent said it again.');
    this.findings.push(finding);
    this.#open = [
      ...this.#open.slice(1 - WITHIN_REACH),
      { finding, left, words, passedBy: 0, workedPast: 0, raised: false, urged: false, woken },
    ];
  }

  /** Events of one turn, in which the agent's words are not looked at. */
  follow(events: Marked[]): void {
    if (this.#open.length === 0) return;
    const succeeded = succeededCalls(events);
    let edited = false;
    for (const event of events) {
      if (event.kind === 'person') this.#hear(event);
      if (event.kind !== 'call' || !succeeded.has(event.callId)) continue;
      if (event.action === 'edit' || event.action === 'shell') this.#settle(event, (it) => settledByWork(it, event));
      edited ||= builds(event);
    }
    if (edited) for (const remaining of this.#open) remaining.workedPast += 1;
  }

  /** The message that ends a turn of work, up to where it starts on what remains or asks something. */
  noteReport(report: Marked): void {
    const isEarlier = ({ finding }: Remaining) => finding.event.line < report.line;
    if (!this.#open.some(isEarlier)) return;
    const { text, found } = report;
    // A very short question is quoted with the sentence before it, which is still part of the report.
    const starts = [found?.leftover?.[0], found?.question?.[0]].flatMap((it) =>
      it ? Math.max(it.start, text.lastIndexOf('. ', it.end - 2)) : [],
    );
    const told = text.slice(0, Math.min(REPORT_LENGTH, ...starts));
    const words = new Set(contentWords(told));
    this.#settle(report, (it) => isEarlier(it) && (settledByReport(it, words) ?? overtakenBy(it, told)));
  }

  /** Any message that ends a turn. One that says the same again has taken the leftover's place by now. */
  noteMessage({ line, text }: Marked): void {
    const sure = this.#open.filter(({ finding }) => !finding.maybe && finding.event.line < line);
    if (sure.length === 0) return;
    const words = new Set(contentWords(text.slice(0, MESSAGE_LENGTH)));
    for (const it of sure) if (mayBeMetLater(it, words)) it.finding.maybe = true;
  }

  #hear(event: Marked & { kind: 'person' }): void {
    if (event.via === 'shell') this.#settle(event, (it) => settledByWork(it, event));
    // The question finder has read the message already.
    const said = event.found?.question?.[0] as Said | undefined;
    if (!said) return;
    const heard = new Set(wordList(said.words));
    this.#settle(event, (it) => {
      if (it.finding.event.line > (event.typedAtLine ?? event.line)) return undefined;
      const why = settledByPerson(it, event, said, heard);
      if (!why && it.passedBy === 0 && mayBeMetByReply(it, event, said, heard)) it.finding.maybe = true;
      it.passedBy += 1;
      if (hasFaded(it)) it.finding.maybe = true;
      return why ?? (isOutlived(it) && 'The work moved on from there.');
    });
  }

  #settle({ line }: Marked, reasonFor: (remaining: Remaining) => string | false | undefined): void {
    let closed = false;
    for (const remaining of this.#open) {
      const why = reasonFor(remaining);
      if (why) Object.assign(remaining.finding, { closedAtLine: line, why });
      closed ||= !!why;
    }
    if (closed) this.#open = this.#open.filter(({ finding }) => finding.closedAtLine === null);
  }
}
