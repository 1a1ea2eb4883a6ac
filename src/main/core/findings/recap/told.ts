import { statementGrammar as grammar } from '../languages/english-grammar.ts';
import { mayAsk, says } from '../languages/phrases.ts';
import { actOf, endsAsLeadIn } from '../questions/speech.ts';
import { type Block, blocksOf, isProse, isTitle } from '../text/blocks.ts';
import { followsOn, namesIn } from '../text/reference.ts';
import { type Sentence, sentencesOf } from '../text/sentences.ts';
import { isClause, isStatement, shortStatement } from '../text/shorten.ts';
import { wordCount } from '../text/words.ts';

export const MOST_WORDS = 11;
const READ_LENGTH = 4000;
const LABELLED = /^\*\*([^*]{1,100}?):?\*\*(?: \([^()]{0,80}\))?(?::| [—–-]|(?<=:\*\*)) (.+)/;
const JARGON = /[a-z][A-Z]\w|\w_\w|\w\.[a-z]{1,4}\b|\w\/|\d(?:px|ms)\b|: /;

/** How far into a message a sentence stands. */
type Place = 'first' | 'opening' | 'body';

/** What a final message says was done or found, as bullets in its own order. */
export function* bulletsTold(message: string, didWork: boolean): Generator<string> {
  const blocks = blocksOf(message.slice(0, READ_LENGTH)).slice(0, message.length > READ_LENGTH ? -1 : undefined);
  let place: Place = 'first';
  let isAhead = false;

  for (const block of blocks) {
    if (!isProse(block) && block.kind !== 'heading') continue;
    if (block.kind === 'item') place = 'body';
    else if (isTitle(block)) isAhead = looksAhead(block.text);
    if (block.indent > 1 || (isAhead && (block.kind !== 'paragraph' || isTitle(block)))) continue;
    // An answer is mostly explanation, which is untrue or empty out of its place. Its bold openings are its points.
    if (!didWork && place === 'body' && (block.kind !== 'paragraph' || !/^\*\*[^*]{12,120}[.!]\*\*/.test(block.text)))
      continue;

    const sentences = sentencesOf(block);
    for (const sentence of sentences) {
      const bullet = bulletOf(sentence, block, place, didWork);
      if (bullet) yield bullet;
      if (place === 'body' && (bullet || !didWork)) break;
      if (place === 'first' && (bullet || sentence.text.length > 20)) place = 'opening';
    }
    const last = sentences.at(-1);
    if (block.kind === 'paragraph' && last && endsAsLeadIn(last)) isAhead = looksAhead(last.own) || !!actOf(last);
    if (block.kind === 'paragraph' && block.text.length > 25) place = 'body';
  }
}

function looksAhead(title: string): boolean {
  const text = title.slice(-200);
  return says.future.test(text) || says.questionsAhead.test(text) || says.draftAhead.test(text);
}

/** Says that something was done, or how it now stands. */
function isReport(text: string): boolean {
  return (
    grammar.deed.test(text) ||
    grammar.outcome.test(text) ||
    (/[À-ɏ\u0370-\u1fff\u3040-\ud7af]/.test(text) && says.report.test(text))
  );
}

function bulletOf(sentence: Sentence, block: Block, place: Place, didWork: boolean): string | undefined {
  const [, label, rest = ''] = LABELLED.exec(sentence.text) ?? [];
  const mustReport = didWork && (place === 'body' || block.kind === 'heading');
  if (mustReport && !isReport(label && !label.includes(' ') ? rest : sentence.own) && !isReport(rest)) return undefined;
  if (mayAsk(sentence.own) && actOf(sentence)) return undefined;

  const wordings = label ? [`${label}: ${rest}`, ...(grammar.deed.test(rest) ? [rest] : [])] : [sentence.text];
  return wordings
    .map((wording) => shortStatement(wording, MOST_WORDS))
    .find((bullet) => {
      if (!bullet || !readsAlone(bullet, place)) return false;
      if (place === 'first' ? didWork && grammar.expects.test(bullet) : says.future.test(bullet)) return false;
      if (mustReport) return wordCount(bullet) >= 3 && (isReport(bullet) || isReport(bullet.replace(/^[^:]*: /, '')));
      if (isClause(bullet)) return true;
      if (place !== 'first' || endsAsLeadIn(sentence) || block.kind === 'heading') return false;
      return grammar.definiteSubject.test(bullet) || (!grammar.english.test(sentence.own) && wordCount(bullet) >= 4);
    });
}

/** A bullet is read with neither the prompt nor the rest of the message at hand. */
function readsAlone(bullet: string, place: Place): boolean {
  if (grammar.chatter.test(bullet) || grammar.elliptical.test(bullet) || says.below.test(bullet)) return false;
  if (grammar.outOfContext.test(bullet)) return false;
  if (grammar.instruction.test(bullet) && !grammar.deed.test(bullet) && !isStatement(bullet.split(/[:—;]/)[0] ?? ''))
    return false;
  // Further into a message, a sentence takes more of its subject for granted.
  const fewestNames = place === 'first' ? 1 : isReport(bullet) ? 2 : 3;
  if (followsOn(bullet) || grammar.unfinished.test(bullet) || namesIn(bullet).length < fewestNames) return false;
  const jargon = bullet.split(/(?<= )/).filter((word) => JARGON.test(word)).length;
  return wordCount(bullet) >= 2 && jargon <= (place === 'body' ? 2 : 3) && bullet.split(': ').length <= 2;
}
