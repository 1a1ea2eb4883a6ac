import type { PersonEvent } from '../../transcripts/events.ts';
import { withoutFiller } from '../languages/phrases.ts';
import { ruleGrammar as grammar } from '../languages/rule-grammar.ts';
import { MAY_HOLD_RULE, ruleSays } from '../languages/rule-phrases.ts';
import { clausesOf, ownSentences, sentencesBy } from '../text/own-words.ts';
import { capitalised, plainText } from '../text/plain.ts';
import { endsAsQuestion } from '../text/sentences.ts';
import { inMessage } from '../text/title.ts';
import type { Stated } from './candidates.ts';
import { bareClause, isFrame, ruleStarts } from './force.ts';
import { type Framed, withFrames } from './frames.ts';
import { signedSubject } from './relation.ts';

const LONGEST_SENTENCE = 600;
const MOST_PER_MESSAGE = 30;
const DRAFT_REACH = 200;
const COMMAND_NAME = /^\/[\w:-]+/;

function titleOf(message: string, start: number, end: number): string {
  const words = message.slice(start, end);
  const plain = withoutFiller(plainText(words).replace(/^(?:and|but|also),? /i, '')) || plainText(words);
  return inMessage(message, { start, end }, capitalised(plain.replace(/[.!。:]{1,4}$/, '')));
}

function statedInSentence(message: string, { sentence, isFramed }: Framed): Stated[] {
  const stated = (act: Stated['act'], start: number, end: number, titleFrom = start): Stated => ({
    act,
    start,
    end,
    subject: signedSubject(message.slice(start, end)),
    title: titleOf(message, titleFrom, end),
  });
  const all = clausesOf(sentence, grammar.joint);
  const lift = (['retraction', 'permission'] as const).find((act) => ruleSays[act].test(sentence.own));
  // A new rule can follow the words that lift an old one.
  const clauses = lift ? all.slice(all.findIndex(({ own }) => ruleSays[lift].test(own)) + 1 || all.length) : all;
  const words = clauses.map(({ own }) => own);
  const starts = ruleStarts(
    words,
    isFramed && !lift,
    grammar.drafting.test(message.slice(Math.max(0, sentence.start - DRAFT_REACH), all.at(-1)?.start)),
  );
  const rules = starts.map((at, nth) => {
    const before = words[at - 1] ?? '';
    const first = clauses[nth === 0 && grammar.condition.test(before) && !isFrame(before) ? at - 1 : at];
    const last = clauses[(starts[nth + 1] ?? clauses.length) - 1];
    return stated('rule', first?.start ?? sentence.start, last?.end ?? sentence.end);
  });
  if (endsAsQuestion(sentence.own)) return rules;
  if (lift) return [stated(lift, sentence.start, rules[0]?.start ?? sentence.end), ...rules];
  if (rules.length > 0 || ruleSays.passing.test(sentence.own)) return rules;
  const choice = clauses.find(({ own }) => grammar.choice.test(bareClause(own)));
  return choice ? [stated('choice', choice.start, choice.end, sentence.start)] : [];
}

/** The rules that a message lays down or lifts. */
export function statedIn(event: PersonEvent): Stated[] {
  const { text, via } = event;
  // The arguments of /compact are for the writer of the summary.
  if (via === 'shell' || text.startsWith('/compact') || !MAY_HOLD_RULE.test(text)) return [];
  if (ruleSays.borrowedOpening.test(text)) return [];
  const isCommand = via === 'command' || via === 'built-in';
  const message = isCommand ? text.replace(COMMAND_NAME, (name) => '\n'.repeat(name.length)) : text;
  const sentences = (isCommand ? ownSentences(message) : sentencesBy(event)).filter(
    (sentence) => sentence.text.length <= LONGEST_SENTENCE,
  );
  return withFrames(message, sentences)
    .filter(({ sentence, isFramed }) => isFramed || MAY_HOLD_RULE.test(sentence.own))
    .flatMap((framed) => statedInSentence(message, framed))
    .filter(
      ({ act, subject, start, end }) =>
        subject || (act === 'retraction' && ruleSays.instruction.test(message.slice(start, end))),
    )
    .slice(0, MOST_PER_MESSAGE);
}
