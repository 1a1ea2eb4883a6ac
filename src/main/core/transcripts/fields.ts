/** What every agent's reader needs to take a row apart. */

/** An event before it is given its place in the file. */
export type Unplaced<Event> = Event extends unknown ? Omit<Event, 'line' | 'key' | 'at'> : never;

export const asText = (value: unknown): string => (typeof value === 'string' ? value : '');

export type Input = Record<string, unknown>;

export const listOf = (value: unknown): Input[] => (Array.isArray(value) ? value : []);

/** What stands between `<tag>` and `</tag>`. */
export function tagContent(text: string, tag: string): string | undefined {
  const start = text.indexOf(`<${tag}>`);
  const end = text.indexOf(`</${tag}>`, start);
  return start === -1 || end === -1 ? undefined : text.slice(start + tag.length + 2, end).trim();
}
