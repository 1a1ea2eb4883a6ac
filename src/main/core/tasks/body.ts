import type { TaskNote } from '../../../shared/tasks.ts';

const TITLE = /^ {0,3}#\s+\S/;
const NOTES = /^##\s+notes:?$/i;
const NOTE = /^###\s+(\d{4}-\d\d-\d\d(?:[T ]\d\d:\d\d(?::\d\d(?:\.\d+)?)? ?(?:Z|UTC|[+-]\d\d(?::?\d\d)?)?)?)$/;
const SECTION = /^##\s/;

type IsHeading = (line: string) => boolean;
const endsDescription: IsHeading = (line) => NOTES.test(line);
const endsNote: IsHeading = (line) => NOTE.test(line) || SECTION.test(line);

/** White space as a character reference, and the `&` that keeps a typed one from being read as such. */
const REFERENCE = /&#(9|1[0-3]|32|38|160|5760|819[2-9]|820[0-2]|823[239]|8287|12288|65279);/g;
const referenceTo = (character: string) => `&#${character.charCodeAt(0)};`;
const withoutBackslashes = (line: string) => line.replace(/^\\+/, '');

/** Markdown's own escapes protect what reading would trim or take for a heading. */
function linesFor(text: string, isHeading: IsHeading): string[] {
  if (!text) return [];
  return text
    .replace(REFERENCE, '&#38;#$1;')
    .replace(/^\n|\n$|\r/g, referenceTo)
    .split('\n')
    .map((line) => line.replace(/\s$/, referenceTo))
    .map((line) => (isHeading(withoutBackslashes(line)) ? `\\${line}` : line));
}

function textIn(lines: string[], isHeading: IsHeading): string {
  return lines
    .slice(Math.max(0, lines.findIndex(Boolean)), lines.findLastIndex(Boolean) + 1)
    .map((line) => (line.startsWith('\\') && isHeading(withoutBackslashes(line)) ? line.slice(1) : line))
    .join('\n')
    .replace(REFERENCE, (_, code) => String.fromCharCode(Number(code)));
}

function outline(body: readonly string[]) {
  const lines = body.map((line) => line.trimEnd());
  const firstFrom = (start: number, test: (line: string, at: number) => boolean) => {
    const found = lines.findIndex((line, at) => at >= start && test(line, at));
    return found === -1 ? lines.length : found;
  };
  const heading = firstFrom(0, endsDescription);
  const title = lines.findIndex((line, at) => at < heading && TITLE.test(line));
  const notes: number[] = [];
  for (let at = heading; at < lines.length; at++) if (NOTE.test(lines[at] as string)) notes.push(at);
  const notesEnd = firstFrom((notes.at(-1) ?? heading) + 1, (line, at) => SECTION.test(line) && !lines[at - 1]);
  return { lines, title, heading, notes, notesEnd };
}

export function readBody(body: readonly string[]): { title?: string; description: string; notes: TaskNote[] } {
  const { lines, title, heading, notes, notesEnd } = outline(body);
  return {
    title: lines[title]?.trimStart().slice(1).trim(),
    description: textIn(lines.slice(title + 1, heading), endsDescription),
    notes: notes.map((at, nth) => ({
      text: textIn(lines.slice(at + 1, notes[nth + 1] ?? notesEnd), endsNote),
      created: NOTE.exec(lines[at] as string)?.[1] as string,
    })),
  };
}

function spliced(body: string[], start: number, end: number, lines: string[], cr: string): string[] {
  return [...body.slice(0, start), ...lines.map((line) => line + cr), ...body.slice(end)];
}

export function withTitle(body: string[], text: string, cr: string): string[] {
  const { lines, title } = outline(body);
  if (title !== -1) return spliced(body, title, title + 1, [`# ${text}`], cr);
  return spliced(body, 0, 0, ['', `# ${text}`, ...(lines[0] ? [''] : [])], cr);
}

export function withDescription(body: string[], text: string, cr: string): string[] {
  const { lines, title, heading } = outline(body);
  const written = linesFor(text, endsDescription);
  const wanted = [...(text ? ['', ...written] : []), ...(heading < lines.length ? [''] : [])];
  // The lines before and after the change keep their bytes.
  const old = lines.slice(title + 1, heading);
  const most = Math.min(old.length, wanted.length);
  let before = 0;
  let after = 0;
  while (before < most && old[before] === wanted[before]) before++;
  while (before + after < most && old.at(-1 - after) === wanted.at(-1 - after)) after++;
  return spliced(body, title + 1 + before, heading - after, wanted.slice(before, wanted.length - after), cr);
}

export function withNote(body: string[], { text, created }: TaskNote, cr: string): string[] {
  const { lines, heading, notesEnd } = outline(body);
  const at = lines.slice(0, notesEnd).findLastIndex(Boolean) + 1;
  const opening = heading < lines.length ? [] : ['', '## Notes'];
  return spliced(body, at, at, [...opening, '', `### ${created}`, '', ...linesFor(text, endsNote)], cr);
}
