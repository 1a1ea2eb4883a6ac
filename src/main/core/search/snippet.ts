import type { Hit } from '../../../shared/search.ts';
import { singleSpaced } from '../../../shared/wording.ts';
import type { Found, Match, Range } from './query.ts';

const LENGTH = 200;
/** Short, so that the first mark is in view in a narrow list. */
const LEAD = 32;

/** The match that is followed closely by the most terms. */
export function bestMatch({ matches, rowAt }: Found): Match {
  const worth = ({ range: [start], whole }: Match) => {
    const near = matches.filter(({ range }) => range[0] >= start && range[1] <= start + LENGTH - LEAD);
    return new Set(near.map(({ term }) => term)).size + (start === rowAt ? 1 : 0) + (whole ? 0.5 : 0);
  };
  const worths = matches.map(worth);
  return matches[worths.indexOf(Math.max(...worths))] as Match;
}

/** A range around the best match that cuts no character in two, and no word if there is a space to cut at. */
function windowOf(text: string, [first, last]: Range): Range {
  const whole = (at: number) => (/[\udc00-\udfff]/.test(text.charAt(at)) ? at - 1 : at);
  const from = whole(Math.max(0, first - LEAD));
  const to = whole(Math.min(text.length, Math.max(from + LENGTH, Math.min(last, first + 5 * LENGTH))));
  const space = text.lastIndexOf(' ', to);
  return [
    from > 0 ? from + text.slice(from, first).search(/\s/) + 1 : 0,
    to < text.length && space >= Math.max(last, to - LEAD) ? space : to,
  ];
}

/** On one line, a list's dashes would read as punctuation. The length stays, so that ranges still hold. */
const withoutBlockSigns = (markdown: string) =>
  markdown.replace(/^([ \t]*)[-*] /gm, '$1• ').replace(/^(?:#{1,6} |---+$)/gm, (signs) => ' '.repeat(signs.length));

export function snippetOf(
  { text, speaker }: Pick<Hit, 'speaker'> & { text: string },
  found: Found,
): Pick<Hit, 'snippet' | 'marks'> {
  const [from, to] = windowOf(text, bestMatch(found).range);
  const tidy = speaker === 'agent' ? withoutBlockSigns(text.slice(0, to)) : text;
  const marks: Range[] = [];
  let snippet = from > 0 ? '…' : '';
  let cursor = from;
  const copyUpTo = (end: number, source = tidy) => {
    snippet += singleSpaced(source.slice(cursor, end));
    if (cursor === 0 && source === tidy) snippet = snippet.trimStart();
    cursor = end;
    return snippet.length;
  };
  for (const { range } of found.matches) {
    const [start, end] = [Math.max(range[0], cursor), Math.min(range[1], to)];
    if (start < end) marks.push([copyUpTo(start), copyUpTo(end, text)]);
  }
  copyUpTo(to);
  return { snippet: snippet.trimEnd() + (to < text.length ? '…' : ''), marks };
}
