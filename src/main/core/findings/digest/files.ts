import { isAgentsOwn, readsOneFile } from '../../transcripts/call-kinds.ts';
import { isTemporary } from '../../transcripts/checks/sources.ts';
import { stepsBefore } from '../../transcripts/events.ts';
import { fileName } from '../../transcripts/file-name.ts';
import { withoutClaims } from '../claims/bullets.ts';
import { attempts, commitSubject, succeededCalls } from '../deeds.ts';
import type { Conversation, Marked } from '../finder.ts';
import { digestSays } from '../languages/digest.ts';
import { plainText } from '../text/plain.ts';
import { sentencesOf } from '../text/sentences.ts';
import { contentWords } from '../text/words.ts';
import { brief, type Note, noteAt, quoted } from './note.ts';

export interface Touched {
  /** Absolute. */
  path: string;
  edits: number;
  /** Of the last edit, or else the last reading. */
  line: number;
  /** What the agent said of it. */
  purpose?: Note;
  /** Failing that, what an edit of it was for. */
  occasion?: Note;
}

const MOST_FILES = 200;
/** More than a handoff shows, since some may be gone by then. */
const MOST_DESCRIBED = 12;
const MOST_MESSAGES = 30;
const COMMITS_ALL = /git (?:add (?:-A|--all|\.)(?: &&|$)|commit -a)/m;
const ABSOLUTE = /^(?:[a-z]:)?[\\/]/i;
const DESCRIBED = /^[`*]{0,3}(?: ?\([^()]{0,30}\))?\*{0,2}(?: [—–-] |: | ?\| |：)([^|]{10,})/;
const LEADS_A_LINE =
  /^[\s|*`+-]{0,8}(?:\d\d?\. [*`]{0,3})?(?:(?:Added|Created|Updated|New) [*`]{0,3})?[\w./@-]{0,200}$/;

/** A line of a final message that opens with the file's name and goes on to describe it. */
function purposeOf({ path, line: lastEdit }: Touched, messages: readonly Marked[]): Note | undefined {
  const name = fileName(path);
  for (const { text, line, at } of messages) {
    const index = text.indexOf(name);
    if (index === -1) continue;
    const lead = text.slice(text.lastIndexOf('\n', index) + 1, index);
    if (!LEADS_A_LINE.test(lead) || !path.replaceAll('\\', '/').endsWith(`/${lead.split(/[\s|*`]/).at(-1)}${name}`))
      continue;
    const [rest = ''] = text.slice(index + name.length, index + 500).split('\n');
    const words = withoutClaims(brief(plainText(DESCRIBED.exec(rest)?.[1] ?? ''), 160));
    // What a file is for holds on, but what was done to it may have been undone by a later edit.
    if (line < lastEdit && /^(?:\w+ed|kept|left|set)\b/i.test(words ?? '')) return undefined;
    if (words && contentWords(words, 3).length === 3) return { text: words.replace(/:$/, ''), line, at };
  }
  return undefined;
}

/** What the agent said just before one of its edits, else the subject of the commit that followed the last. */
function occasionOf(asides: readonly Marked[], commit: Marked | undefined): Note | undefined {
  for (const aside of [...asides.slice(0, 1), ...asides.slice(1).slice(-3).reverse()]) {
    const said = sentencesOf({ text: aside.text.slice(-400).split('\n').at(-1) ?? '', start: 0 }).at(-1)?.text ?? '';
    const aim = digestSays.intention.test(said)
      ? plainText(said.replace(digestSays.intention, '')).replace(/[:.]$/, '')
      : '';
    if (contentWords(aim, 4).length === 4) return noteAt(aside, `with the note ${quoted(aim, 150)}`);
  }
  const subject = commit && commitSubject(commit);
  return subject ? noteAt(commit, `for the commit ${quoted(subject)}`) : undefined;
}

/** The files that were changed, by subagents too, most worked on first; if there are none, those that were read. */
export function filesOf({ events, turns }: Conversation, succeeded: ReadonlySet<string>, folder: string): Touched[] {
  const separator = folder.includes('\\') ? '\\' : '/';
  const files = new Map<string, Touched & { weight: number; asides: Marked[] }>();
  const commits: Marked[] = [];
  let aside: Marked | undefined;
  let hasMoved = false;
  const touch = (given: string, { line }: Marked, edits: number) => {
    const path =
      ABSOLUTE.test(given) || !folder ? given : [folder, ...given.replace(/^\.\//, '').split('/')].join(separator);
    const file = files.get(path) ?? { path, edits: 0, line, weight: 0, asides: [] };
    if (edits > 0 || file.edits === 0) file.line = Math.max(file.line, line);
    if (edits > 0 && aside) file.asides.push(aside);
    // Later work counts for more.
    files.set(path, Object.assign(file, { edits: file.edits + edits, weight: file.weight + line * (edits || 0.2) }));
  };

  const steps = events.flatMap(stepsBefore);
  const succeededSteps = succeededCalls(steps);
  for (const step of steps)
    if (step.kind === 'call' && step.action === 'edit' && succeededSteps.has(step.callId)) touch(step.text, step, 1);

  for (const event of events) {
    if (event.kind === 'reply' || event.kind === 'person') aside = event.kind === 'reply' ? event : undefined;
    if (event.kind !== 'call' || !succeeded.has(event.callId)) continue;
    if (event.text && (event.action === 'edit' || readsOneFile(event)))
      touch(event.text, event, Number(event.action === 'edit'));
    hasMoved ||= event.action === 'shell' && event.text.replaceAll(`cd ${folder} `, '').includes('cd ');
    for (const { file } of event.writes ?? []) {
      // After a `cd`, or with a variable or a wildcard in it, there is no telling which file a name means.
      if (/^[^$*?~{]+\.\w{1,10}$/.test(file) && (ABSOLUTE.test(file) || !hasMoved)) touch(file, event, 1);
    }
    if (event.text.includes('commit') && attempts(event, 'commit')) commits.push(event);
    if (event.action !== 'read') aside = undefined;
  }

  const isOwn = (path: string) => !isAgentsOwn(path) && (!isTemporary(path) || path.startsWith(folder + separator));
  const own = [...files.values()].filter(({ path }) => isOwn(path)).sort((a, b) => b.weight - a.weight);
  const edited = own.filter(({ edits }) => edits > 0);
  const messages = turns
    .slice(-MOST_MESSAGES)
    .flatMap(({ finalMessage }) => finalMessage)
    .reverse();
  const listed = edited.length > 0 ? edited.slice(0, MOST_FILES) : own.slice(0, MOST_DESCRIBED);
  return listed.map(({ weight: _weight, asides, ...file }, nth) => {
    if (nth >= MOST_DESCRIBED) return file;
    const purpose = purposeOf(file, messages);
    if (purpose || file.edits === 0) return { ...file, purpose };
    const commit = commits.find(({ line }) => line >= file.line);
    const holdsIt = commit && (commit.text.includes(fileName(file.path)) || COMMITS_ALL.test(commit.text));
    return { ...file, occasion: occasionOf(asides, holdsIt ? commit : undefined) };
  });
}
