// task-tracker's values only look like YAML: quotes escape nothing, and `#` in a text is no comment.

/** Marks a value that is escaped as in JSON, because no plain form could hold it. It is valid YAML as well. */
const ESCAPED = '!!str ';
const UNPRINTABLE = /[\p{Cc}\u2028\u2029]/u;
const NOTHING = /^(?:null|~)$/i;

const isQuoted = (text: string) => text.length > 1 && `"'`.includes(text[0] as string) && text.at(-1) === text[0];
export const unquoted = (text: string): string => (isQuoted(text) ? text.slice(1, -1) : text);
export const commentIn = (text: string): string => /(?:^|(?<!\s)\s+)#.*/s.exec(text)?.[0] ?? '';
export const uncommented = (text: string): string => text.slice(0, text.length - commentIn(text).length);

function unescaped(written: string): string | undefined {
  if (!written.startsWith(`${ESCAPED}"`)) return undefined;
  try {
    return JSON.parse(written.slice(ESCAPED.length));
  } catch {
    return undefined;
  }
}

export const readScalar = (written: string): string =>
  unescaped(written) ?? (NOTHING.test(written) ? '' : unquoted(written));
export const readItem = (written: string): string => unescaped(written) ?? written;

export function writeScalar(text: string): string {
  if (UNPRINTABLE.test(text)) return ESCAPED + JSON.stringify(text);
  return /:|^[\s"'|>!]|\s$/.test(text) || NOTHING.test(text) ? `"${text}"` : text;
}

export function writeItem(text: string): string {
  const isPlain = text !== '' && text === text.trim() && !UNPRINTABLE.test(text) && !text.startsWith(ESCAPED);
  return isPlain ? text : ESCAPED + JSON.stringify(text);
}

/** The items of `a, "b, c"`. */
export function splitInline(list: string): string[] {
  const items = list.match(/"[^"]*"(?=\s*(?:,|$))|'[^']*'(?=\s*(?:,|$))|[^,\s][^,]*/g) ?? [];
  return items.map((item) => unquoted(item.trim()));
}

/** The text of a `|` block, or of a `>` block, whose lines are folded. */
export function readBlock(header: string, lines: string[]): string {
  const indent = lines.reduce((least, line) => (line ? Math.min(least, line.search(/\S/)) : least), Infinity);
  const text = lines.map((line) => line.slice(indent)).join('\n');
  return (header.startsWith('>') ? text.replace(/\n(\n*)/g, (_, more) => more || ' ') : text).trim();
}
