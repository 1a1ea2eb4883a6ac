import { fileName } from '../../transcripts/file-name.ts';
import type { Turn } from '../../transcripts/turns.ts';
import { withoutClaims } from '../claims/bullets.ts';
import type { Marked } from '../finder.ts';
import { digestSays } from '../languages/digest.ts';
import { statementGrammar } from '../languages/english-grammar.ts';
import { says } from '../languages/phrases.ts';
import { blocksOf, isProse, isTitle } from '../text/blocks.ts';
import { ownSentences } from '../text/own-words.ts';
import { plainText } from '../text/plain.ts';
import { endsAsQuestion, sentencesOf } from '../text/sentences.ts';
import { contentWords } from '../text/words.ts';
import { brief, type Note, noteAt, type Pair } from './note.ts';

const READ_LENGTH = 3000;
const MOST_CASES = 5;
const MOST_BLOCKS = 12;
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
  const tells = (nth: number, words = 6) => contentWords(sentences[nth]?.text ?? '', words).length === words;
  const nth = tells(named) ? named : named + 1;
  const fault = sentences[nth];
  if (named === -1 || !fault || !tells(nth) || endsAsQuestion(fault.own) || /[:：]$/.test(fault.own)) return undefined;
  const remedy = sentences
    .slice(nth + 1, nth + 1 + SENTENCES_TO_REMEDY)
    .find(
      ({ own }, after) =>
        tells(nth + 1 + after, 4) && digestSays.remedy.test(own) && !says.future.test(own) && !/[?:：]$/.test(own),
    );
  const detail = remedy && withoutClaims(brief(plainText(remedy.text), 240));
  return { ...noteAt(event, brief(plainText(fault.text), 260)), ...(detail && { detail }) };
}

/** Faults that the agent explained in a turn in which it changed something, latest first. */
export function edgeCasesOf(turns: readonly Turn<Marked>[]): Pair[] {
  const cases: Pair[] = [];
  for (const { events } of turns.slice(-MOST_MESSAGES).reverse()) {
    if (cases.length >= MOST_CASES) break;
    if (!events.some(isWork)) continue;
    // A turn's last word on a fault is its best. What it said before may have been a wrong guess.
    for (const reply of events
      .filter(({ kind }) => kind === 'reply')
      .slice(-MOST_MESSAGES)
      .reverse()) {
      const fault = faultIn(reply);
      if (!fault) continue;
      const edit = events.find((it) => it.line > reply.line && it.kind === 'call' && it.action === 'edit');
      cases.push({ ...fault, detail: fault.detail ?? (edit && `it went on to edit ${fileName(edit.text)}`) });
      break;
    }
  }
  return cases;
}

/** The first sentences of a message that say what was changed. Claims about checks are left to their receipts. */
function deedsIn({ text }: Marked): string[] {
  const told: string[] = [];
  for (const block of blocksOf(text.slice(0, READ_LENGTH)).slice(0, MOST_BLOCKS).filter(isProse)) {
    for (const { own, text: sentence } of sentencesOf(block)) {
      const isDeed =
        statementGrammar.deed.test(own.replace(statementGrammar.interjection, '')) || digestSays.changed.test(own);
      if (!isDeed || /[?:：]$/.test(own) || says.future.test(own) || contentWords(sentence, 4).length < 4) continue;
      const words = withoutClaims(brief(plainText(sentence), 180).replace(/[.。]$/, ''));
      if (words && told.push(words) === 2) return told;
    }
  }
  return told;
}

/** What the agent said that it did, for the last few turns in which it changed something, latest first. */
export function deedsTold(turns: readonly Turn<Marked>[]): Note[] {
  const working = turns.filter(({ events, outcome }) => outcome === 'finished' && events.some(isWork));
  return working
    .slice(-3)
    .reverse()
    .flatMap(({ finalMessage: [message] }) => {
      const told = message ? deedsIn(message) : [];
      return message && told.length > 0 ? noteAt(message, told.join('; ')) : [];
    });
}

/** Results that the person reported, latest first. A fault that the agent has worked on since may be gone. */
export function reportsOf(events: readonly Marked[]): Note[] {
  const lastCallLine = events.findLast(({ kind }) => kind === 'call')?.line ?? 0;
  const messages = events.filter((event) => event.kind === 'person' && !['shell', 'answer'].includes(event.via));
  return messages
    .slice(-MOST_MESSAGES)
    .reverse()
    .flatMap((event) => {
      const patterns = event.line > lastCallLine ? [digestSays.broke, digestSays.worked] : [digestSays.worked];
      const text = event.text.slice(0, READ_LENGTH);
      if (!patterns.some((it) => it.test(text))) return [];
      const sentence = ownSentences(text).find(({ own }) => {
        const result = patterns.map((it) => it.exec(own)).find(Boolean);
        const upToResult = result && own.slice(0, result.index + result[0].length);
        return upToResult && !endsAsQuestion(own) && !digestSays.unreal.test(upToResult);
      });
      return sentence ? noteAt(event, brief(sentence.text, 260)) : [];
    })
    .slice(0, MOST_REPORTS);
}
