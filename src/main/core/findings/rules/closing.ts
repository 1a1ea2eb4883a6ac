import type { Conversation, Finding, Marked } from '../finder.ts';
import { ruleGrammar } from '../languages/rule-grammar.ts';
import { type Compaction, compactionAt } from '../summaries/compactions.ts';
import type { Comparison } from '../summaries/compare.ts';
import type { Stated } from './candidates.ts';
import { relationOf, type Subject, subjectFrom } from './relation.ts';

/** A rule, and what has become of it so far. */
interface Rule {
  stated: Stated;
  subject: Subject;
  quote: string;
  event: Marked;
  /** The message that last said it. */
  latest: Marked;
  lostAt: number[];
  /** How the last summary since `latest` dealt with it. */
  fate?: { verdict: Comparison['verdict'] | 'preserved'; line: number };
  withdrawnAtLine?: number;
}

/** Keeps the work for each message and summary bounded, in a session that lays down rules without end. */
const MOST_FOLLOWED = 200;
const PRIORITY = { missing: 75, missingChoice: 55, standing: 40 };

const isMissing = ({ fate }: Rule) => fate?.verdict === 'missing';

function check(rule: Rule, compaction: Compaction, line: number): void {
  const verdict = compaction.preserves(rule.latest)
    ? 'preserved'
    : compaction.compare(rule.quote, { asRule: rule.stated.act === 'rule' }).verdict;
  if (verdict === 'missing') rule.lostAt.push(line);
  rule.fate = { verdict, line };
}

function sayAgain(rule: Rule, event: Marked): void {
  rule.latest = event;
  rule.fate = undefined;
}

/** Applies new words to the rules that stand. True if they only say one of them again. */
function amend(standing: Set<Rule>, stated: Stated, subject: Subject, event: Marked): boolean {
  const earlier = [...standing].filter((rule) => rule.event !== event);
  const lifts = stated.act === 'retraction' || stated.act === 'permission';
  // "Forget that rule" names none, and means the last.
  const meant = subject.size === 0 ? earlier.slice(-1) : earlier;
  let repeats = false;
  for (const rule of meant) {
    const relation = subject.size === 0 ? 'same' : relationOf(rule.subject, subject, lifts);
    if (!relation || (stated.act === 'permission' && (relation === 'same' || ruleGrammar.asksFirst.test(rule.quote))))
      continue;
    if (lifts || relation === 'opposite') {
      rule.withdrawnAtLine = event.line;
      standing.delete(rule);
    } else {
      sayAgain(rule, event);
      // A choice that is now said to last gives way to the rule.
      if (stated.act === 'rule' && rule.stated.act === 'choice' && rule.lostAt.length === 0) standing.delete(rule);
      else repeats = true;
    }
  }
  return repeats;
}

function whyOf({ fate, lostAt, latest, event, withdrawnAtLine }: Rule): string {
  if (withdrawnAtLine) return `You took it back at line ${withdrawnAtLine}.`;
  if (!fate && latest !== event) return `You said it again at line ${latest.line}.`;
  if (!fate) return 'No compaction has followed it.';
  return {
    missing: `Not found in the summary at line ${fate.line}${lostAt.length > 1 ? ', nor in an earlier one' : ''}.`,
    kept: `The summary at line ${fate.line} has words like it.`,
    preserved: `The compaction at line ${fate.line} left your message as it was.`,
    'cannot-compare': `The summary at line ${fate.line} is encrypted or seems to be in another language, so it cannot be compared.`,
  }[fate.verdict];
}

function findingOf(rule: Rule): Finding {
  const { stated, event, lostAt, withdrawnAtLine } = rule;
  const open = isMissing(rule) && !withdrawnAtLine;
  return {
    event,
    start: stated.start,
    end: stated.end,
    title: stated.title,
    why: whyOf(rule),
    priority: open ? PRIORITY[stated.act === 'rule' ? 'missing' : 'missingChoice'] : PRIORITY.standing,
    open,
    closedAtLine: withdrawnAtLine ?? null,
    details: { lostAt },
  };
}

export function closeRules({ events }: Conversation, statedIn: (event: Marked) => Stated[]): Finding[] {
  const rules: Rule[] = [];
  const standing = new Set<Rule>();
  const isReported = (rule: Rule) => rule.stated.act === 'rule' || rule.lostAt.length > 0;

  for (const [at, event] of events.entries()) {
    if (event.kind === 'summary' && standing.size > 0) {
      const compaction = compactionAt(events, at);
      for (const rule of standing) {
        check(rule, compaction, event.line);
        if (!isReported(rule) && rule.fate?.verdict !== 'preserved') standing.delete(rule);
      }
    }
    if (event.kind !== 'person') continue;
    // A rule that is put back is often pasted, and what is pasted has no candidates.
    for (const rule of standing) if (isMissing(rule) && event.text.includes(rule.quote)) sayAgain(rule, event);
    for (const stated of statedIn(event)) {
      const subject = subjectFrom(stated.subject);
      if (amend(standing, stated, subject, event) || (stated.act !== 'rule' && stated.act !== 'choice')) continue;
      const rule = {
        stated,
        subject,
        quote: event.text.slice(stated.start, stated.end),
        event,
        latest: event,
        lostAt: [],
      };
      rules.push(rule);
      standing.add(rule);
      const [oldest] = standing;
      if (oldest && standing.size > MOST_FOLLOWED) standing.delete(oldest);
    }
  }
  return rules.filter(isReported).map(findingOf);
}
