import type { ReactNode } from 'react';

/** How far a piece of text can lie behind the last one: the syntax between them, a link's address included. */
const REACH = 2000;

/** `show` turns source text into what is drawn. It comes last, because the range is counted in the source. */
export type Marker = (text: string, show?: (source: string) => string) => ReactNode;

/**
 * Marks a range of `source` in the pieces that are drawn from it, which must be asked for in order.
 * Markdown tokens carry no offsets and lose their indentation, so each line is looked up from where the last one ended.
 */
export function markerFor(source: string, range: [number, number] | undefined): Marker {
  if (!range) return (text, show = String) => show(text);
  let cursor = 0;
  return (text, show = String) => {
    let offset = 0;
    let from: number | undefined;
    let to = 0;
    for (const line of text.split('\n')) {
      if (cursor >= range[1]) break;
      const words = line.trim() || line;
      const gap = source.slice(cursor, cursor + words.length + REACH).indexOf(words);
      const start = cursor + Math.max(gap, 0) - line.indexOf(words);
      if (gap >= 0) cursor += gap + words.length;
      if (start + line.length > range[0] && start < range[1]) {
        from ??= offset + Math.max(range[0] - start, 0);
        to = offset + Math.min(range[1] - start, line.length);
      }
      offset += line.length + 1;
    }
    if (from === undefined || from === to) return show(text);
    return (
      <>
        {show(text.slice(0, from))}
        <mark>{show(text.slice(from, to))}</mark>
        {show(text.slice(to))}
      </>
    );
  };
}
