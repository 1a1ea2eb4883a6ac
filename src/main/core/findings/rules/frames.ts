import { ruleGrammar } from '../languages/rule-grammar.ts';
import type { OwnSentence } from '../text/own-words.ts';
import { wordCount } from '../text/words.ts';
import { isFrame } from './force.ts';

const LAST_HEADING = /(?:^|\n)#{1,6} ([^\n]{1,80})\s{0,8}(?:[-*+•] |\d{1,2}[.)] )?\s{0,8}$/;
const DOCUMENT_TITLE = /^# \S/m;
/** A message this long, under a title of its own, is a document: a plan or an issue, with few orders to the agent. */
const DOCUMENT_LENGTH = 1500;
const CONFIGURATION = /^[a-z_-]{1,40}: ?\S{0,80}(?: [=!]|$)/;

export interface Framed {
  sentence: OwnSentence;
  /** The words before it, or the heading of its list, call it a rule. */
  isFramed: boolean;
}

/** The sentences that may hold a rule, without those that only announce one. */
export function withFrames(message: string, sentences: readonly OwnSentence[]): Framed[] {
  const title = message.length > DOCUMENT_LENGTH ? message.search(DOCUMENT_TITLE) : -1;
  const documentFrom = title === -1 || message.length - title < DOCUMENT_LENGTH ? message.length : title;
  /** An announcement covers the next sentence, or each item of the list that follows it. */
  let announced: 'next' | 'list' | undefined;

  return sentences.flatMap((sentence, at) => {
    const above = sentences[at - 1];
    const gap = message.slice(Math.max(above?.end ?? 0, sentence.start - 120), sentence.start);
    const heading = LAST_HEADING.exec(gap)?.[1];
    if (heading) announced = isFrame(heading) ? 'next' : undefined;
    if (isFrame(sentence.own)) {
      announced = 'next';
      return [];
    }
    const isItem = sentence.block.kind === 'item';
    const isCovered = announced === 'next' || (announced === 'list' && isItem && sentence.block !== above?.block);
    announced = announced && isItem ? 'list' : undefined;
    const isFramed =
      (isCovered && wordCount(sentence.own) > 1 && !CONFIGURATION.test(sentence.text)) ||
      ruleGrammar.emphasis.test(sentences[at + 1]?.own ?? '');
    return isFramed || sentence.start < documentFrom ? [{ sentence, isFramed }] : [];
  });
}
