import { isDeepStrictEqual } from 'node:util';
import { getBOMEncoding, TextDecoder } from '@exodus/bytes/encoding-lite.js';
import matter from 'gray-matter';
import type { Task } from '../../../shared/tasks.ts';
import { readBody, withDescription, withNote, withTitle } from './body.ts';
import { fieldsIn, KEYS, listIn, scalarIn, withField } from './front-matter.ts';
import { nameOf } from './ids.ts';
import { statusFrom } from './status.ts';

/** A file in parts that join to the same bytes again. Lines keep their carriage returns. */
interface Parts {
  encoding: string;
  newline: string;
  endsInNewline: boolean;
  /** Up to and with the first `---`, a byte order mark included. */
  opening: string[];
  front: string[];
  closing: string;
  body: string[];
}

export class UnreadableTask extends Error {}

const refuse = () => {
  throw new Error('Front matter is never run as code.');
};
const SPLIT_ONLY = { engines: { yaml: () => ({}), javascript: refuse } };
const decoders = new Map<string, InstanceType<typeof TextDecoder>>();

function split(bytes: Uint8Array, path: string): Parts {
  const invalid = (why: string) => new UnreadableTask(`Invalid task format (${why}): ${path}`);
  const encoding = getBOMEncoding(bytes) ?? 'utf-8';
  if (!decoders.has(encoding)) decoders.set(encoding, new TextDecoder(encoding, { fatal: true, ignoreBOM: true }));
  let text: string;
  try {
    text = decoders.get(encoding)?.decode(bytes) as string;
  } catch {
    throw invalid(`not valid ${encoding.toUpperCase()}; save it as UTF-8`);
  }
  const newline = /\r\n?|\n/.exec(text)?.[0] ?? '\n';
  const separator = newline.slice(-1);
  const endsInNewline = text.endsWith(separator);
  const lines = (endsInNewline ? text : text + newline).split(separator).slice(0, -1);
  const first = lines.findIndex((line) => line.trim());
  if (!/^---[ \t]*(?:ya?ml)?$/i.test(lines[first]?.trim() ?? '')) throw invalid('no frontmatter');

  // gray-matter takes quadratic time over a run of blank lines, so it is shown none.
  const shown = ['---', ...lines.slice(first + 1)].join('\n').replace(/\n(?=\s)|[\r\u2028\u2029]/g, '$&.');
  const last = first + (matter(shown, SPLIT_ONLY).matter ?? '').split('\n').length;
  const closing = lines[last];
  if (closing === undefined || !/^-+$/.test(closing.trim())) throw invalid('no --- line closes the frontmatter');
  const [opening, front, body] = [lines.slice(0, first + 1), lines.slice(first + 1, last), lines.slice(last + 1)];
  return { encoding, newline, endsInNewline, opening, front, closing, body };
}

function joined({ encoding, newline, endsInNewline, opening, front, closing, body }: Parts): Buffer {
  const lines = [...opening, ...front, closing, ...body].join(newline.slice(-1));
  const text = endsInNewline ? lines + newline.slice(-1) : lines.replace(/\r$/, '');
  if (!text.isWellFormed()) throw new Error('The text holds half of a character, which cannot be saved.');
  const bytes = Buffer.from(text, encoding === 'utf-8' ? 'utf8' : 'utf16le');
  return encoding === 'utf-16be' ? bytes.swap16() : bytes;
}

function taskIn({ front, body }: Parts, id: string): Task {
  const fields = fieldsIn(front);
  const { title = nameOf(id), description, notes } = readBody(body);
  return {
    id,
    title,
    status: statusFrom(scalarIn(fields, 'status')),
    description,
    deps: listIn(fields, 'deps'),
    approach: scalarIn(fields, 'approach'),
    criteria: listIn(fields, 'criteria'),
    files: listIn(fields, 'files'),
    notes,
    created: scalarIn(fields, 'created'),
    updated: scalarIn(fields, 'updated'),
    started: scalarIn(fields, 'started'),
    completed: scalarIn(fields, 'completed'),
    blocked_reason: scalarIn(fields, 'blocked_reason'),
    children: [],
  };
}

export const parseTask = (bytes: Uint8Array, id: string, path: string): Task => taskIn(split(bytes, path), id);

/** Only the lines of what differs are rewritten. `notes` are added to those that are there. */
export function editedFile(bytes: Uint8Array, id: string, path: string, changes: Partial<Task>): Buffer {
  const parts = split(bytes, path);
  const task = taskIn(parts, id);
  const cr = parts.newline.slice(0, -1);
  for (const key of KEYS) {
    const value = changes[key];
    if (value !== undefined && !isDeepStrictEqual(value, task[key]))
      parts.front = withField(parts.front, key, value, cr);
  }
  const { title = task.title, description = task.description, notes = [] } = changes;
  const isDescribed = description !== task.description;
  // Without a title line, a heading in the new description would be taken for one.
  if (title !== task.title || (isDescribed && !readBody(parts.body).title))
    parts.body = withTitle(parts.body, title, cr);
  if (isDescribed) parts.body = withDescription(parts.body, description, cr);
  for (const note of notes) parts.body = withNote(parts.body, note, cr);
  return joined(parts);
}

export const newFile = (fields: Partial<Task>): Buffer =>
  editedFile(Buffer.from('---\nstatus: pending\n---\n'), '', '', fields);
