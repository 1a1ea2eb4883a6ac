import type { Turn } from '../../transcripts/turns.ts';
import { withoutClaims } from '../claims/bullets.ts';
import type { Marked } from '../finder.ts';
import { digestSays } from '../languages/digest.ts';
import { statementGrammar } from '../languages/english-grammar.ts';
import { says } from '../languages/phrases.ts';
import { bulletsTold } from '../recap/told.ts';
import { blocksOf, isProse, isTitle } from '../text/blocks.ts';
import { ownSentences } from '../text/own-words.ts';
import { plainText } from '../text/plain.ts';
import { endsAsQuestion, sentencesOf } from '../text/sentences.ts';
import { contentWords } from '../text/words.ts';
import { brief, type Note, noteAt, type Pair } from './note.ts';

const READ_LENGTH = 3000;
const MOST_CASES = 5;
const MOST_REPORTS = 3;
const MOST_MESSAGES = 40;
const SENTENCES_TO_REMEDY = 6;

export const isWork = (event: Marked): boolean =>
  event.kind === 'call' && (event.action === 'edit' || event.action === 'delegate' || !!event.writes);

/** The first fault that a message names, and what it says was done about it. */
export function faultIn(event: Marked): Pair | undefined {
  const text = event.text.slice(0, READ_LENGTH);
  if (!digestSays.fault.test(text)) return undefined;
  const sentences = blocksOf(text)
    .filter((block) => isProse(block) || isTitle(block))
    .flatMap(sentencesOf);
  const named = sentences.findIndex(({ own }) => digestSays.fault.test(own));
  // "Root cause" is often a heading, or a short lead to the sentence that tells it.
  const tells = (nth: number) => contentWords(sentences[nth]?.text ?? '', 6).length === 6;
  const nth = tells(named) ? named : named + 1;
  const fault = sentences[nth];
  if (named === -1 || !fault || !tells(nth) || endsAsQuestion(fault.own) || /[:：]$/.test(fault.own)) return undefined;
  const remedy = sentences
    .slice(nth + 1, nth + 1 + SENTENCES_TO_REMEDY)
    .find(
      ({ own }, after) =>
        tells(nth + 1 + after) && digestSays.remedy.test(own) && !says.future.test(own) && !/[?:：]$/.test(own),
    );
  const detail = remedy && withoutClaims(brief(plainText(remedy.text), 240));
  return { ...noteAt(event, brief(plainText(fault.text), 260)), ...(detail && { detail }) };
}

/** Faults that the agent explained at the end of a turn in which it changed something, latest first. */
export function edgeCasesOf(turns: readonly Turn<Marked>[]): Pair[] {
  const cases: Pair[] = [];
  for (const { events, finalMessage } of turns.slice(-MOST_MESSAGES).reverse()) {
    if (cases.length >= MOST_CASES) break;
    if (events.some(isWork)) cases.push(...finalMessage.flatMap((event) => faultIn(event) ?? []).slice(0, 1));
  }
  return cases;
}

/** What the agent said that it did, for the last few turns in which it changed something, latest first. */
export function deedsTold(turns: readonly Turn<Marked>[]): Note[] {
  const working = turns.filter(({ events, outcome }) => outcome === 'finished' && events.some(isWork));
  return working
    .slice(-3)
    .reverse()
    .flatMap(({ finalMessage: [message] }) => {
      const told: string[] = [];
      for (const bullet of message ? bulletsTold(message.text.slice(0, READ_LENGTH / 2), true) : []) {
        const isDeed = statementGrammar.deed.test(bullet) || says.report.test(bullet) || / now /.test(bullet);
        const words = isDeed && contentWords(bullet, 3).length === 3 && withoutClaims(bullet);
        if (words && told.push(words) === 3) break;
      }
      return message && told.length > 0 ? noteAt(message, told.join('; ')) : [];
    });
}

/** Results that the person reported, latest first. A fault that they reported before the last edit may be gone. */
export function reportsOf(events: readonly Marked[], lastEditLine: number): Note[] {
  const messages = events.filter((event) => event.kind === 'person' && !['shell', 'answer'].includes(event.via));
  return messages
    .slice(-MOST_MESSAGES)
    .reverse()
    .flatMap((event) => {
      const reports = (words: string) =>
        (event.line > lastEditLine && digestSays.broke.test(words)) ||
        (digestSays.worked.test(words) && !digestSays.broke.test(words));
      const text = event.text.slice(0, READ_LENGTH);
      if (!reports(text)) return [];
      const sentence = ownSentences(text).find(({ own }) => {
        const upToResult = own.slice(0, Math.max(own.search(digestSays.worked), own.search(digestSays.broke)) + 6);
        return reports(own) && !endsAsQuestion(own) && !digestSays.unreal.test(upToResult);
      });
      return sentence ? noteAt(event, brief(sentence.text, 260)) : [];
    })
    .slice(0, MOST_REPORTS);
}
