import type { BlockField } from '../../../shared/handoffs.ts';

export { REQUIRED_FIELDS } from '../../../shared/block-fields.ts';

const MARKER = '[compact-handoff]';

interface Field {
  /** As it was written. */
  name: string;
  key: string;
  /** What follows the colon, then each line that continues it. */
  parts: string[];
  /** The 0-based lines that it takes up. */
  lines: number[];
}

export interface Block {
  markerLine: number;
  fields: Field[];
}

export const linesOf = (text: string): string[] => text.split(/\r\n?|\n/);

export const withoutBullet = (line: string): string => line.replace(/^(?:[-*+•–]|\d{1,3}[.)])\s+/, '');

export const indentOf = (line: string): number => line.replaceAll('\t', '    ').search(/\S|$/);

const isFence = (line: string) => /^(?:```|~~~)/.test(line);
const endsBlock = (line: string) => /^#{1,6}(?:\s|$)|^\[.*\]$/.test(line);

function readFields(lines: string[], markerLine: number): Field[] {
  const fields: Field[] = [];
  const isFenced = lines.slice(0, markerLine).filter((line) => isFence(line.trim())).length % 2 === 1;
  let open: { field: Field; indent: number } | null = null;
  let followsProse = false;
  for (const [at, raw] of lines.entries()) {
    if (at <= markerLine) continue;
    const line = raw.trim();
    const underlinesHeading = followsProse && /^(?:===+|---+)$/.test(line);
    followsProse = false;
    if (!line) continue;
    if (open && indentOf(raw) > open.indent) {
      open.field.parts.push(withoutBullet(line));
      open.field.lines.push(at);
      continue;
    }
    // A fence between the marker and the first field opens, and does not close.
    if (endsBlock(line) || underlinesHeading || (isFence(line) && (isFenced || fields.length > 0))) break;
    const colon = /^-\s/.test(line) ? line.indexOf(':') : -1;
    open = null;
    followsProse = colon === -1;
    if (followsProse) continue;
    const name = line.slice(1, colon).trim();
    const field = { name, key: name.toLowerCase(), parts: [line.slice(colon + 1).trim()], lines: [at] };
    fields.push(field);
    open = { field, indent: indentOf(raw) };
  }
  return fields;
}

/** The last block in a text. */
export function parseBlock(text: string): Block | null {
  const lines = linesOf(text);
  // Trimming takes a byte order mark too.
  const markerLine = lines.findLastIndex((line) => line.trim() === MARKER);
  return markerLine === -1 ? null : { markerLine, fields: readFields(lines, markerLine) };
}

const BLANK = /^(?:|n\/?a|none|null|-|not set|<[^<>]*>)$/i;

/** A field's value, a line for each part; empty if it is absent or blank. A repeated key keeps its last value. */
export function fieldValue(block: Block | null, key: BlockField): string {
  const parts = block?.fields.findLast((field) => field.key === key)?.parts.filter(Boolean) ?? [];
  return parts.every((part) => BLANK.test(part)) || BLANK.test(parts.join(' ')) ? '' : parts.join('\n');
}
