import { getBOMEncoding, legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import { type Block, linesOf, parseBlock } from './block.ts';

/** Reads a file's bytes as a string that turns back into exactly those bytes, whatever they are. */
function losslessly(file: Buffer) {
  const encoding = getBOMEncoding(file);
  const isWide = encoding === 'utf-16le' || encoding === 'utf-16be';
  const unit = isWide ? 'utf16le' : 'latin1';
  const ordered = (bytes: Buffer) => (encoding === 'utf-16be' ? Buffer.from(bytes).swap16() : bytes);
  const start = encoding ? (isWide ? 2 : 3) : 0;
  return {
    units: ordered(file.subarray(start)).toString(unit),
    unitsOf: (text: string) => (isWide ? text : Buffer.from(text).toString(unit)),
    bytesOf: (units: string) => Buffer.concat([file.subarray(0, start), ordered(Buffer.from(units, unit))]),
  };
}

/** The fields of `old` that the block in `text` takes the place of. Prose and other fields are someone's notes. */
export function replacedFields(old: Block | null, text: string): Block['fields'] {
  const keys = new Set(parseBlock(text)?.fields.map(({ key }) => key));
  return old?.fields.filter(({ key }) => keys.has(key)) ?? [];
}

/** The file with `text` in the place of its last block, or at its end. Every other byte is kept. */
export function placeBlock(file: Buffer, text: string): Buffer {
  const { units, unitsOf, bytesOf } = losslessly(file);
  const lineEnd = /\r\n?|\n/.exec(units)?.[0] ?? '\n';
  const written = (indent = '') =>
    linesOf(text.trimEnd())
      .map((line) => indent + unitsOf(line) + lineEnd)
      .join('');
  const old = parseBlock(legacyHookDecode(file));
  if (!old) return bytesOf(units + (units && lineEnd.repeat(/[\r\n]$/.test(units) ? 1 : 2)) + written());

  const replaced = new Set(replacedFields(old, text).flatMap(({ lines }) => lines));
  const lines = units.split(/(?<=\n|\r(?!\n))/).map((line, at) => {
    if (at === old.markerLine) return written(/^[ \t]*/.exec(line)?.[0]);
    return replaced.has(at) ? '' : line;
  });
  return bytesOf(lines.join(''));
}
