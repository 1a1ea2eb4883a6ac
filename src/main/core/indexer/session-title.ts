import { singleSpaced } from '../../../shared/wording.ts';
import { clipBetweenWords } from '../transcripts/clip.ts';
import { PASTE_END, PASTE_START, type SessionFacts, type TranscriptEvent } from '../transcripts/events.ts';
import type { Turn } from '../transcripts/turns.ts';

const TITLE_LENGTH = 80;
const OPENING_LENGTH = 600;
/** A fence or a heading. "# of users" is neither. */
const BLOCK_MARK = /^ {0,3}(?:(?:```|~~~)[\w+-]*$|#{2,6} |# (?=\p{Lu}))/gmu;
/** Code, bold words or a link to the web, where it stands apart from the words around it. */
const SPAN =
  /(?<![^\s("'])(?:(``?)([^`\n]+)\1|\*\*([\p{L}`][^*\n]*)(?<![\s/])\*\*|\[([^[\]\n]+)\]\(https?:[^\s()]+\))(?![\w*/`])/gu;

const withoutSpans = (text: string): string =>
  text.replace(SPAN, (_span, _fence, code, bold, label) => code ?? withoutSpans(bold ?? label));

/** A prompt is mostly not Markdown, so only what can be nothing else is taken off. */
const withoutMarkup = (text: string) => singleSpaced(withoutSpans(text.replace(BLOCK_MARK, '')).trim() || text);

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
