import type { PersonEvent } from '../../transcripts/events.ts';
import { withoutFiller } from '../languages/phrases.ts';
import { ruleGrammar as grammar } from '../languages/rule-grammar.ts';
import { MAY_HOLD_RULE, ruleSays } from '../languages/rule-phrases.ts';
import { subjectOf } from '../summaries/meanings.ts';
import { clausesOf, type OwnSentence, ownSentences } from '../text/own-words.ts';
import { capitalised, plainText } from '../text/plain.ts';
import { endsAsQuestion } from '../text/sentences.ts';
import { clipWords } from '../text/words.ts';
import type { Stated } from './candidates.ts';
import { bareClause, isOrder, isStanding, setsOccasion } from './force.ts';

const LONGEST_SENTENCE = 600;
const MOST_PER_MESSAGE = 30;
const TITLE_WORDS = 18;
const COMMAND_NAME = /^\/[\w:-]+/;

/** "From now on" or "Ground rules:", which say only that what follows is a rule. */
function isFrame(words: string): boolean {
  const bare = bareClause(words);
  if (ruleSays.named.test(bare) && !/ is (?:to|that) \w+ /.test(bare)) return true;
  return ruleSays.lasting.test(bare) && subjectOf(bare.replace(ruleSays.lasting, '')).length === 0;
}

/** The places of the clauses at which a rule begins. */
function ruleStarts(clauses: readonly string[], isFramed: boolean): number[] {
  const starts: number[] = [];
  let framed = isFramed;
  for (const [at, clause] of clauses.entries()) {
    const following = clauses.slice(at + 1);
    if (following.length > 0 && isFrame(clause)) framed = true;
    else if (starts.length > 0 && !grammar.another.test(clause)) continue;
    else if (framed && starts.length === 0) {
      if (bareClause(clause)) starts.push(at);
    } else if (
      isStanding(clause, clauses.slice(at).join(', ')) ||
      setsOccasion(clause, following) ||
      isSaidToLast(clause)
    )
      starts.push(at);
  }
  return starts;
}

function isSaidToLast(clause: string): boolean {
  const bare = bareClause(clause);
  if (ruleSays.named.test(bare)) return true;
  if (!ruleSays.lasting.test(bare)) return false;
  const order = bareClause(bare.replace(ruleSays.lasting, ''));
  return bare.search(ruleSays.lasting) === 0 || isOrder(order) || /\b(?:should|must|want)\b|[^ -~]/.test(order);
}

function signedSubject(words: string): string {
  const signed = words.split(/[,;]| (?=without\b)/).flatMap((part, at) => {
    // The "without" of "never push without asking" turns the denial round again.
    const denial = at > 0 && part.startsWith('without') ? -1 : part.search(ruleSays.denial);
    if (denial === -1) return subjectOf(part);
    return [...subjectOf(part.slice(0, denial)), ...subjectOf(part.slice(denial)).map((meaning) => `-${meaning}`)];
  });
  return signed.join(' ');
}

function statedInSentence(sentence: OwnSentence, isFramed: boolean): Stated[] {
  const stated = (act: Stated['act'], start: number, end: number, titleFrom = start): Stated => {
    const cut = (from: number) => sentence.text.slice(from - sentence.start, end - sentence.start);
    const title = withoutFiller(plainText(cut(titleFrom)).replace(/^(?:and|but|also),? /i, ''));
    return {
      act,
      start,
      end,
      subject: signedSubject(cut(start)),
      title: clipWords(capitalised(title.replace(/[.!。:]{1,4}$/, '')), TITLE_WORDS),
    };
  };
  if (endsAsQuestion(sentence.own) && !grammar.politeOrder.test(withoutFiller(sentence.own))) return [];
  if (ruleSays.retraction.test(sentence.own)) return [stated('retraction', sentence.start, sentence.end)];
  if (ruleSays.permission.test(sentence.own)) return [stated('permission', sentence.start, sentence.end)];

  const clauses = clausesOf(sentence, grammar.joint);
  const words = clauses.map(({ own }) => own);
  const starts = ruleStarts(words, isFramed);
  if (starts.length > 0)
    return starts.map((at, nth) => {
      // A condition belongs to its order.
      const from = /^(?:if|when|for|in|on|unless|while)\b/i.test(words[at - 1] ?? '') && !isFrame(words[at - 1] ?? '');
      const last = clauses[(starts[nth + 1] ?? clauses.length) - 1];
      return stated('rule', clauses[from ? at - 1 : at]?.start ?? sentence.start, last?.end ?? sentence.end);
    });
  const choice = clauses.find(({ own }) => grammar.choice.test(bareClause(own)));
  return choice && !ruleSays.passing.test(sentence.own)
    ? [stated('choice', choice.start, choice.end, sentence.start)]
    : [];
}

/** The rules that a message lays down or lifts. */
export function statedIn({ text, via }: PersonEvent): Stated[] {
  // The arguments of /compact are for the writer of the summary.
  if (via === 'shell' || text.startsWith('/compact') || !MAY_HOLD_RULE.test(text)) return [];
  const isCommand = via === 'command' || via === 'built-in';
  const message = isCommand ? text.replace(COMMAND_NAME, (name) => `${'\n'.repeat(name.length)}`) : text;
  const found: Stated[] = [];
  let frame: OwnSentence | undefined;
  let previous: OwnSentence | undefined;

  for (const sentence of ownSentences(message)) {
    if (found.length >= MOST_PER_MESSAGE) break;
    const above = previous;
    previous = sentence;
    if (sentence.text.length > LONGEST_SENTENCE) continue;
    if (isFrame(sentence.own)) {
      frame = sentence;
      continue;
    }
    const opensItem = sentence.block.kind === 'item' && sentence.block !== above?.block;
    const heading = /(?:^|\n)#{1,6} ([^\n]{1,80})/.exec(message.slice(above?.end, sentence.start).slice(-200))?.[1];
    if (heading) frame = isFrame(heading) ? (above ?? sentence) : undefined;
    const isFramed = !!frame && (frame === above || !!heading || opensItem);
    if (sentence.block.kind !== 'item') frame = undefined;
    found.push(...statedInSentence(sentence, isFramed).filter(({ act, subject }) => subject || act === 'retraction'));
  }
  return found;
}
