import { singleSpaced } from '../../../shared/wording.ts';
import { plainText } from '../findings/text/plain.ts';
import { clipBetweenWords } from '../transcripts/clip.ts';
import { PASTE_END, PASTE_START, type SessionFacts, type TranscriptEvent } from '../transcripts/events.ts';
import type { Turn } from '../transcripts/turns.ts';

const TITLE_LENGTH = 80;
const OPENING_LENGTH = 600;
const BLOCK_MARK = /^ {0,3}(?:(?:```|~~~)[\w+-]*$|(?:#{1,6}|>|[-*+]) )/gm;
/** Code, or a bare Windows path, glob or `__name__`, whose signs are no markup. */
const LITERAL = /``[^\n]{1,200}?``|`[^`]+`|(?<!\S)([^\s`]*(?:\\|__|\*\.|\/\*|\*\/)[^\s`]*)(?!\S)/g;

/** Words that are all emoji or markup stay as they are. */
function withoutMarkup(markdown: string): string {
  const inline = markdown.replace(BLOCK_MARK, '').replace(LITERAL, (span, bare) => (bare ? `\`${bare}\`` : span));
  return singleSpaced(plainText(inline) || markdown);
}

function titleFrom(opening: TranscriptEvent | undefined): string {
  const text = opening?.text ?? '';
  const afterPaste = text.startsWith(PASTE_START) ? text.slice(text.lastIndexOf(PASTE_END) + PASTE_END.length) : '';
  const words = (afterPaste.trim() || text)
    .slice(0, OPENING_LENGTH)
    .replaceAll(PASTE_START, '')
    .replaceAll(PASTE_END, '');
  const [paragraph = ''] = words.trim().split(opening?.kind === 'carried-plan' ? '\n' : '\n\n');
  const line = withoutMarkup(paragraph);
  if (line.length <= TITLE_LENGTH) return line || 'Untitled session';
  const clipped = clipBetweenWords(line, TITLE_LENGTH);
  return `${clipped.length > TITLE_LENGTH / 2 ? clipped : line.slice(0, TITLE_LENGTH).toWellFormed()}…`;
}

/** The person's name for a session as they typed it; else the client's, or its first prompt, as plain text. */
export function sessionTitle({ name, title }: SessionFacts, turns: readonly Turn[]): string {
  if (name) return name;
  if (title) return withoutMarkup(title.slice(0, OPENING_LENGTH).toWellFormed());
  return titleFrom(turns.find(({ prompted, events }) => prompted && events[0]?.text)?.events[0]);
}
