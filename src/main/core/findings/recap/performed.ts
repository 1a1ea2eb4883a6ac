import type { CallEvent } from '../../transcripts/events.ts';
import { attempts, type Deed, succeededCalls } from '../deeds.ts';
import type { Marked } from '../finder.ts';
import { wordCount } from '../text/words.ts';
import { MOST_WORDS } from './shorten.ts';

/** Something that the tool calls show, and the words by which another bullet would already have said it. */
export interface Fact {
  text: string;
  saidBy?: RegExp;
}

const COMMIT_SUBJECT =
  /git commit[^\n]{0,80}? -\w?m ["'](?:\$\(cat <<[^\n]{1,20}\n)?(?:\w+(?:\([^)\n]{1,40}\))?!?: )?([^\n"`$]{4,90}?)(?:["\n]|'(?!\w))/;
const PLAIN_DEEDS: [Deed, Fact][] = [
  ['push', { text: 'Pushed to the remote', saidBy: /push/i }],
  ['pullRequest', { text: 'Opened a pull request', saidBy: /\bPR\b|pull request/i }],
  ['issue', { text: 'Filed an issue', saidBy: /\bissue/i }],
];

const counted = (count: number, noun: string) => `${count} ${noun}${count === 1 ? '' : 's'}`;
const nameOf = (path: string) => path.split(/[\\/]/).at(-1) ?? path;

/** What the calls changed, and what they only looked at. Only calls that succeeded count. */
export function factsOf(events: readonly Marked[]): { changes: Fact[]; looks: Fact[] } {
  const succeeded = succeededCalls(events);
  const calls = events.filter((event) => event.kind === 'call');
  const done = calls.filter(({ callId }) => succeeded.has(callId));
  const doneOf = (action: CallEvent['action']) => done.filter((call) => call.action === action);
  const shell = doneOf('shell');
  const changes: Fact[] = [];

  const edited = [...new Set(doneOf('edit').map(({ text }) => text))].filter(
    (path) => !/[\\/]\.claude[\\/]plans[\\/]/.test(path),
  );
  if (edited.length > 0) changes.push(editFact(edited));
  const commits = shell.filter((call) => attempts(call, 'commit'));
  if (commits.length > 0) changes.push({ text: commitText(commits), saidBy: /commit|コミット|提交|커밋/i });
  for (const [deed, fact] of PLAIN_DEEDS) if (shell.some((call) => attempts(call, deed))) changes.push(fact);
  if (doneOf('plan').length > 0) changes.push({ text: 'Wrote a plan, which you approved', saidBy: /\bplan\b/i });

  // A pipe can hide a failure, so a clean exit is not called a pass.
  const testRun = calls.findLast((call) => attempts(call, 'test'));
  const failed = events.some(
    (event) => event.kind === 'result' && event.callId === testRun?.callId && event.outcome === 'failed',
  );
  if (failed)
    changes.unshift({
      text: 'The last test command ended in an error',
      saidBy: /\btests?\b.{0,60}\bfail|\bfail.{0,60}\btests?\b/i,
    });
  else if (testRun && succeeded.has(testRun.callId))
    changes.push({ text: 'Ran tests', saidBy: /\btest|checks|テスト|测试/i });

  const looks: Fact[] = [];
  const [delegated, read] = [doneOf('delegate').length, doneOf('read').length];
  if (delegated > 0) looks.push({ text: `Handed work to ${counted(delegated, 'subagent')}`, saidBy: /agent/i });
  if (shell.length > 0) looks.push({ text: `Ran ${counted(shell.length, 'command')}` });
  if (read > 0) looks.push({ text: read === 1 ? 'Looked up 1 thing' : `Made ${read} reads and searches` });
  return { changes, looks };
}

function editFact(paths: string[]): Fact {
  const names = [...new Set(paths.map(nameOf))];
  const listed = `Edited ${names.join(' and ')}`;
  const isShort =
    names.length === paths.length && names.length <= 2 && listed.length <= 60 && wordCount(listed) <= MOST_WORDS;
  return { text: isShort && names.every(Boolean) ? listed : `Edited ${counted(paths.length, 'file')}` };
}

function commitText(commits: CallEvent[]): string {
  const subject = commits.length === 1 ? COMMIT_SUBJECT.exec(commits[0]?.text ?? '')?.[1] : undefined;
  return subject && wordCount(subject) < MOST_WORDS ? `Committed “${subject.trim()}”` : 'Committed changes';
}
