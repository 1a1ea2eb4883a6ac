import { normalId } from './ids.ts';
import {
  commentIn,
  readBlock,
  readItem,
  readScalar,
  splitInline,
  uncommented,
  unquoted,
  writeItem,
  writeScalar,
} from './values.ts';

/** In the order that they are written in. */
export const KEYS = [
  'status',
  'created',
  'updated',
  'started',
  'completed',
  'blocked_reason',
  'deps',
  'approach',
  'criteria',
  'files',
] as const;
type Key = (typeof KEYS)[number];

/** A key's line and those that continue it. */
interface Field {
  start: number;
  end: number;
  /** The line up to and with the colon. */
  label: string;
  value: string;
  more: string[];
}

const KEY = /^(\s*)(["']?)([^\s:#*"'-][^:"']*)\2:/;
const BULLET = /^\s*[-*](?:\s+|$)/;
const BLOCK = /^[|>][\d+-]{0,2}(?:\s+#.*)?$/;
const isComment = (line: string) => line.trimStart().startsWith('#');
const isFreeText = (key: Key) => key === 'approach' || key === 'blocked_reason';

/** In a person's own words, as in "closes #4", a `#` starts no comment. */
function commentAfter(key: Key, value: string): string {
  const mayHoldWords = key === 'criteria' && !/^\s*(?:\[.*\])?$/s.test(uncommented(value));
  return isFreeText(key) || mayHoldWords ? '' : commentIn(value);
}

export type Fields = Map<string, Field>;

/** Of a key that is given twice, the first counts: task-tracker let the lines of a text pass for later keys. */
export function fieldsIn(lines: readonly string[]): Fields {
  const fields: Fields = new Map();
  let field: Field | undefined;
  let indent = Infinity;
  for (let at = 0; at < lines.length; at++) {
    const line = (lines[at] as string).trimEnd();
    const key = KEY.exec(line);
    const depth = key?.[1]?.length ?? 0;
    if (key && depth <= indent) {
      indent = depth;
      field = { start: at, end: at + 1, label: key[0], value: line.slice(key[0].length).trim(), more: [] };
      const name = (key[3] as string).trim().toLowerCase().replace(/[ -]/g, '_');
      if (!fields.has(name)) fields.set(name, field);
    } else if (field && line && !(BLOCK.test(field.value) ? line.startsWith('#') : isComment(line))) {
      for (; field.end <= at; field.end++) field.more.push((lines[field.end] as string).trimEnd());
    }
  }
  return fields;
}

function textOf({ value, more }: Field): string {
  if (BLOCK.test(value)) return readBlock(value, more);
  if (more.length === 0) return value;
  // An indented line was wrapped by a person. One at the margin is a line of a text that task-tracker wrote.
  const rest = more.filter((line) => !isComment(line));
  const isWrapped = (line: string) => /^\s/.test(line) && !BULLET.test(line);
  return (value + rest.map((line) => (isWrapped(line) ? ' ' : '\n') + line.trim()).join('')).trim();
}

export function scalarIn(fields: Fields, key: Key): string {
  const field = fields.get(key);
  if (!field) return '';
  if (BLOCK.test(field.value)) return textOf(field);
  return readScalar(isFreeText(key) ? textOf(field) : uncommented(field.value || textOf(field)));
}

const isBlockList = ({ value, more }: Field) => !uncommented(value) && more.some((line) => BULLET.test(line));

/** Each item of a block list, with the lines that it takes among `more`. */
function itemsIn({ more }: Field, key: Key): { value: string; at: number[] }[] {
  const items: { text: string; at: number[] }[] = [];
  for (const [at, line] of more.entries()) {
    const last = items.at(-1);
    if (BULLET.test(line)) items.push({ text: line.replace(BULLET, ''), at: [at] });
    else if (last && line && !isComment(line)) {
      last.text += ` ${line.trim()}`;
      last.at.push(at);
    }
  }
  return items
    .filter(({ text }) => text)
    .map(({ text, at }) => ({ at, value: key === 'deps' ? normalId(unquoted(uncommented(text))) : readItem(text) }));
}

export function listIn(fields: Fields, key: Key): string[] {
  const field = fields.get(key);
  if (!field) return [];
  if (isBlockList(field)) return itemsIn(field, key).map(({ value }) => value);
  const text = textOf(field);
  const inline = [text, uncommented(text)].find((it) => it.startsWith('[') && it.endsWith(']'))?.slice(1, -1);
  const lines = BLOCK.test(field.value)
    ? text
    : readScalar(text.slice(0, text.length - commentAfter(key, text).length));
  const items =
    inline === undefined
      ? lines.split(key === 'criteria' ? '\n' : /[,\n]/).map((line) => line.replace(BULLET, '').trim())
      : splitInline(inline);
  return items.filter(Boolean).map((item) => (key === 'deps' ? normalId(item) : item));
}

/** Items that stay keep their lines, and comments keep their place. */
function editedList(lines: string[], field: Field, key: Key, values: string[], cr: string): string[] {
  const own = lines.slice(field.start + 1, field.end);
  const items = itemsIn(field, key);
  const kept = new Map(items.map(({ value, at }) => [value, at.map((it) => own[it] as string)]));
  const bullet = `${/^\s*[-*]/.exec(field.more.find((line) => BULLET.test(line)) ?? '')?.[0]} `;
  const wanted = values.map((value) => kept.get(value) ?? [bullet + writeItem(value) + cr]);
  const slots = own.map((line) => [line]);
  const isStaying = new Set(values);
  let placed = 0;
  for (const { value, at } of items) {
    for (const it of at) slots[it] = [];
    if (isStaying.has(value) || values.length >= items.length) slots[at[0] as number] = wanted[placed++] ?? [];
  }
  return [...(values.length ? [lines[field.start] as string] : []), ...slots.flat(), ...wanted.slice(placed).flat()];
}

/** The front matter's lines with one key set, or left out if it is empty. `cr` ends each new line. */
export function withField(lines: string[], key: Key, value: string | string[], cr: string): string[] {
  const fields = fieldsIn(lines);
  const field = fields.get(key);
  const indent = /^\s*/.exec([...fields.values()].at(-1)?.label ?? '')?.[0];
  const label = field?.label ?? `${indent}${key}:`;
  const comment = field ? commentAfter(key, ` ${field.value}`) : '';
  let written: string[];
  if (typeof value === 'string') written = value ? [`${label} ${writeScalar(value)}${comment}${cr}`] : [];
  else if (field && isBlockList(field)) written = editedList(lines, field, key, value, cr);
  else
    written = value.length ? [label + comment, ...value.map((it) => `  - ${writeItem(it)}`)].map((it) => it + cr) : [];

  if (field) {
    // A second mention of the key would come to light if the first went.
    const rest = lines.slice(field.end);
    if (value.length === 0 && fieldsIn(rest).has(key)) written.unshift(label + cr);
    return [...lines.slice(0, field.start), ...written, ...rest];
  }
  const at = Math.max(0, ...KEYS.slice(0, KEYS.indexOf(key)).map((earlier) => fields.get(earlier)?.end ?? 0));
  return [...lines.slice(0, at), ...written, ...lines.slice(at)];
}
