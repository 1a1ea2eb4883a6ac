import { isTemporary } from '../../transcripts/checks/sources.ts';
import { withoutClaims } from '../claims/bullets.ts';
import type { Conversation, Marked } from '../finder.ts';
import { plainText } from '../text/plain.ts';
import { contentWords } from '../text/words.ts';
import { askedIn, setsWork } from './asked.ts';
import { brief, type Note, pathsFor } from './note.ts';

export interface Touched {
  /** Absolute. */
  path: string;
  edits: number;
  /** Of the last edit, or else the last reading. */
  line: number;
  /** What the agent said of it. */
  purpose?: Note;
  /** The request that it was last touched for. */
  request?: string;
}

const MOST_FILES = 200;
/** More than a handoff shows, since some may be gone by then. */
const MOST_DESCRIBED = 12;
const MOST_MESSAGES = 30;
const PLAN_FILE = /[\\/]\.claude[\\/]plans[\\/]/;
const DESCRIBED = /^[`*]{0,3}(?: ?\([^()]{0,30}\))?\*{0,2}(?: [—–-] |: | ?\| |：)([^|]{10,})/;
const LEADS_A_LINE =
  /^[\s|*`+-]{0,8}(?:\d\d?\. [*`]{0,3})?(?:(?:Added|Created|Updated|New) [*`]{0,3})?[\w./@-]{0,200}$/;

/** A line of a final message that opens with the file's name and goes on to describe it. */
function purposeOf(path: string, name: string, messages: readonly Marked[]): Note | undefined {
  for (const { text, line, at } of messages) {
    const index = text.indexOf(name);
    if (index === -1) continue;
    const lead = text.slice(text.lastIndexOf('\n', index) + 1, index);
    if (!LEADS_A_LINE.test(lead) || !path.replaceAll('\\', '/').endsWith(`/${lead.split(/[\s|*`]/).at(-1)}${name}`))
      continue;
    const [rest = ''] = text.slice(index + name.length, index + 500).split('\n');
    const words = withoutClaims(brief(plainText(DESCRIBED.exec(rest)?.[1] ?? ''), 160));
    if (words && contentWords(words, 3).length === 3) return { text: words.replace(/:$/, ''), line, at };
  }
  return undefined;
}

/** The files that were changed, most worked on first; if there are none, those that were read. */
export function filesOf({ events, turns }: Conversation, succeeded: ReadonlySet<string>, folder: string): Touched[] {
  const paths = pathsFor(folder);
  const files = new Map<string, Touched & { weight: number; prompt?: Marked }>();
  let prompt: Marked | undefined;
  const isOwn = (path: string) => !PLAN_FILE.test(path) && (!isTemporary(path) || path.startsWith(folder + paths.sep));
  const touch = (path: string, { line }: Marked, edits: number) => {
    const file = files.get(path) ?? { path, edits: 0, line, weight: 0 };
    if (edits > 0 || file.edits === 0) Object.assign(file, { line, prompt });
    // Later work counts for more.
    files.set(path, Object.assign(file, { edits: file.edits + edits, weight: file.weight + line * (edits || 0.2) }));
  };

  for (const event of events) {
    if (setsWork(event)) prompt = event;
    if (event.kind !== 'call' || !succeeded.has(event.callId)) continue;
    const absolute = (path: string) => (paths.isAbsolute(path) || !folder ? path : paths.join(folder, path));
    if (event.action === 'edit' && event.text) touch(absolute(event.text), event, 1);
    else if (event.action === 'read' && event.tool === 'Read' && event.text) touch(absolute(event.text), event, 0);
    for (const { file } of event.writes ?? []) {
      // After a `cd`, or with a variable or a wildcard in it, there is no telling which file a name means.
      const isCertain = !/[$*?~{]/.test(file) && (paths.isAbsolute(file) || !/\bcd /.test(event.text));
      if (isCertain && paths.extname(file)) touch(absolute(file), event, 1);
    }
  }

  const own = [...files.values()].filter(({ path }) => isOwn(path)).sort((a, b) => b.weight - a.weight);
  const edited = own.filter(({ edits }) => edits > 0);
  const messages = turns
    .slice(-MOST_MESSAGES)
    .flatMap(({ finalMessage }) => finalMessage)
    .reverse();
  const listed = edited.length > 0 ? edited.slice(0, MOST_FILES) : own.slice(0, MOST_DESCRIBED);
  return listed.map(({ weight: _weight, prompt, ...file }, nth) => {
    if (nth >= MOST_DESCRIBED) return file;
    const purpose = purposeOf(file.path, paths.basename(file.path), messages);
    return { ...file, purpose, request: prompt && !purpose ? askedIn(prompt, 110).text : undefined };
  });
}
