import { closeSync, openSync, readSync } from 'node:fs';

const CHUNK_BYTES = 1 << 20;
/** Far above any real row (a pasted image is about 1 MB), and below what would exhaust memory. */
const LONGEST_LINE_BYTES = 128 << 20;
const OPENING_BYTES = 1 << 18;
const NEWLINE = 0x0a;
/** Readings never overlap, and a buffer for each would wait a long time to be collected. */
let chunk: Buffer | undefined;

/** How far a file has been read. `lines` counts the newlines before `offset`. */
export interface Position {
  offset: number;
  lines: number;
}

function parseRow(text: string): Record<string, unknown> | null {
  try {
    const row: unknown = JSON.parse(text.charCodeAt(0) === 0xfeff ? text.slice(1) : text);
    return typeof row === 'object' && !Array.isArray(row) ? (row as Record<string, unknown> | null) : null;
  } catch {
    return null;
  }
}

/**
 * Hands each line from `from` up to byte `size` to `onRow` (null if it is no JSON object), and returns the new
 * position. It splits bytes, not text: a chunk can end inside a character, and U+2028 is legal inside a row.
 */
export function readRows(
  descriptor: number,
  from: Position,
  size: number,
  onRow: (row: Record<string, unknown> | null, line: number) => void,
): Position {
  let { offset, lines } = from;
  chunk ??= Buffer.allocUnsafe(CHUNK_BYTES);
  let buffer = chunk;
  let filled = 0;
  /** Bytes of an overlong line that were let go. */
  let dropped = 0;

  while (offset + dropped + filled < size) {
    if (filled === buffer.length) {
      if (filled < LONGEST_LINE_BYTES) buffer = Buffer.concat([buffer], filled * 2);
      else [dropped, filled] = [dropped + filled, 0];
    }
    const position = offset + dropped + filled;
    const read = readSync(descriptor, buffer, filled, Math.min(buffer.length - filled, size - position), position);
    if (read === 0) break;
    const bytes = buffer.subarray(0, filled + read);
    let start = 0;
    for (let end = bytes.indexOf(NEWLINE, filled); end !== -1; end = bytes.indexOf(NEWLINE, start)) {
      const text = dropped ? null : bytes.toString('utf8', start, end);
      lines += 1;
      if (text === null) onRow(null, lines);
      else if (text.trim()) onRow(parseRow(text), lines);
      offset += dropped + end + 1 - start;
      dropped = 0;
      start = end + 1;
    }
    filled = bytes.copy(buffer, 0, start);
  }

  // A last line with no newline is either whole, or half written and left for the next reading.
  const last = filled && !dropped ? parseRow(buffer.toString('utf8', 0, filled)) : null;
  if (!last) return { offset, lines };
  onRow(last, lines + 1);
  return { offset: offset + filled, lines };
}

/** Empty if there is none to be read. Reading the file in full then says why. */
export function firstRowOf(path: string): Record<string, unknown> {
  let descriptor: number | undefined;
  try {
    descriptor = openSync(path, 'r');
    const opening = Buffer.allocUnsafe(OPENING_BYTES);
    const bytes = opening.subarray(0, readSync(descriptor, opening, 0, OPENING_BYTES, 0));
    const end = bytes.indexOf(NEWLINE);
    return parseRow(bytes.toString('utf8', 0, end === -1 ? undefined : end)) ?? {};
  } catch {
    return {};
  } finally {
    if (descriptor !== undefined) closeSync(descriptor);
  }
}
