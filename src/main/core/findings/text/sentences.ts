import { opensWith } from '../languages/phrases.ts';
import type { Block } from './blocks.ts';

export interface Sentence {
  start: number;
  end: number;
  /** Exactly as written. */
  text: string;
  /** For matching phrases: without emphasis, and with code, addresses and quoted words blanked out. */
  own: string;
}

/** A rough cut, for where `sentencesOf` costs too much. */
export const SENTENCE_END = /[.!?] |[\n。]/;

const BORROWED =
  /``[^`\n]{1,500}``|`[^`\n]{1,500}`|https?:\/\/[^\s)>]{0,2000}[^\s)>.,!*]|"[^"\n]{1,400}"|“[^“”\n]{1,400}”|「[^「」\n]{1,200}」|«[^«»\n]{1,400}»|(?<![\w`])'[^'\n]{1,200}\?'/g;
const BOUNDARY = /[()（）]|[.!?][*_]{0,3}(?=\s(?![[(][yY]\/)|$)|[。！？][*_]{0,3}|\?(?=[\u3040-\u9fff])/g;
const NOT_AN_END = /(?:\b(?:e\.g|i\.e|vs|cf|approx|incl|Mrs?|Ms|Dr|z\. ?B|p\. ?ej)|^\W{0,3}\w{1,2}(?<=\d|\b[A-H])|\.)$/;
const BLANK = '▪';

/** The text at the same length, with whatever is not the writer's own words blanked out. */
function withoutBorrowed(text: string): string {
  return text.replace(BORROWED, (span, at: number) => {
    // A question mark after an address is the sentence's own only if the sentence asks.
    if (span.startsWith('http') && span.endsWith('?') && opensWith.interrogative.test(text))
      return `${BLANK.repeat(span.length - 1)}?`;
    // A sentence can end inside its closing quotation mark.
    const ends = span.endsWith('."') && /^ [A-Z]/.test(text.slice(at + span.length, at + span.length + 2));
    return BLANK.repeat(span.length - 1) + (ends ? '.' : BLANK);
  });
}

/** The sentences of a block, with offsets into the whole message. None ends inside code, quotes or brackets. */
export function sentencesOf(block: Pick<Block, 'text' | 'start'>): Sentence[] {
  const own = withoutBorrowed(block.text);
  const sentences: Sentence[] = [];
  let from = 0;
  let depth = 0;

  const endAt = (to: number) => {
    const text = block.text.slice(from, to).trimStart();
    if (text) {
      const start = to - text.length;
      const words = own.slice(start, to).replace(/[*_]+|▪+|’/g, (mark) => TIDIED[mark.charAt(0)] ?? '');
      sentences.push({ start: block.start + start, end: block.start + to, text, own: words });
    }
    from = to;
  };

  const lastClosing = Math.max(own.lastIndexOf(')'), own.lastIndexOf('）'));
  BOUNDARY.lastIndex = 0;
  for (let found = BOUNDARY.exec(own); found; found = BOUNDARY.exec(own)) {
    const { 0: mark, index } = found;
    if (mark === '(' || mark === '（') {
      if (index < lastClosing) depth += 1;
    } else if (mark === ')' || mark === '）') {
      depth = Math.max(0, depth - 1);
      if (depth === 0 && own[index - 1] === '.' && own[index + 1] === ' ' && own[index - 2] !== 'c') endAt(index + 1);
    } else if (depth === 0 && endsSentence(own, from, index)) {
      endAt(index + mark.length);
    }
  }
  endAt(own.length);
  return sentences;
}

const TIDIED: Record<string, string> = { [BLANK]: BLANK, '’': "'" };

function endsSentence(text: string, from: number, at: number): boolean {
  // French puts a space before its question mark, and so does a conditional expression.
  if (text[at - 1] === ' ' && text[at] === '?') return !/^ [a-z\d▪]/.test(text.slice(at + 1, at + 3));
  return text[at] !== '.' || !NOT_AN_END.test(text.slice(Math.max(from, at - 8), at));
}

/** Whether it ends in a question mark, leaving aside a closing bracket or an emoji. */
export function endsAsQuestion(text: string): boolean {
  return /[?？؟][^\p{L}\p{N}▪]{0,6}$/u.test(text.slice(-8));
}
