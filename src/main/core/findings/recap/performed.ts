import { countOf } from '../../../../shared/wording.ts';
import type { CallEvent } from '../../transcripts/events.ts';
import { fileName } from '../../transcripts/file-name.ts';
import { attempts, commitSubject, type Deed, editedFiles, succeededCalls } from '../deeds.ts';
import type { Marked } from '../finder.ts';
import { plainText } from '../text/plain.ts';
import { shortStatement } from '../text/shorten.ts';
import { wordCount } from '../text/words.ts';
import { MOST_WORDS } from './told.ts';

/** Something that the tool calls show, and the words by which another bullet would already have said it. */
export interface Fact {
  text: string;
  saidBy?: RegExp;
}

const FILE_PATH = /^(?:\/|[A-Z]:\\)[^*|]{1,300}\.\w{1,8}$/;
const IMPERATIVE = /^[A-Z][a-z]+(?<!ing|ed|[^s]s|al|Git) [\w#]/;
/** Names of files say least, so any bullet will do instead that is not terse, or only about checks and commits. */
const TELLS_A_CHANGE =
  /^(?!.*\b(?:pass|fail|green|clean\b|succe|verif|commit|push|amend|PR\b))(?:(?:\S+ ){3}|.*[\u3040-\ud7af].{9}|.*\w\.[a-z]{1,4}\b)/i;
const PLAIN_DEEDS: [Deed, Fact][] = [
  ['push', { text: 'Pushed to the remote', saidBy: /push|プッシュ|推送|푸시/i }],
  ['pullRequest', { text: 'Opened a pull request', saidBy: /\bPR\b|pull request/i }],
  ['issue', { text: 'Filed an issue', saidBy: /\bissue/i }],
];

/** What the calls changed, and what they only looked at. Only calls that succeeded count. */
export function factsOf(events: readonly Marked[]): { changes: Fact[]; looks: Fact[] } {
  const succeeded = succeededCalls(events);
  const calls = events.filter((event) => event.kind === 'call');
  const done = calls.filter(({ callId }) => succeeded.has(callId));
  const doneOf = (action: CallEvent['action']) => done.filter((call) => call.action === action);
  const shell = doneOf('shell');
  const changes: Fact[] = [];

  const { edited, written } = editedFiles(done);
  // A command can edit any number of files, so beside one a list or a count would mislead.
  const which = written.length > 0 ? 'files' : filesText(edited);
  if (edited.length + written.length > 0) changes.push({ text: `Edited ${which}`, saidBy: TELLS_A_CHANGE });
  // After a pipe or an "||", a clean exit does not show that a commit got past its hooks.
  const commits = shell.filter(
    (call) => attempts(call, 'commit') && !call.text.includes('|', call.text.indexOf('commit')),
  );
  if (commits.length > 0) changes.push({ text: commitText(commits), saidBy: /commit|コミット|提交|커밋/i });
  for (const [deed, fact] of PLAIN_DEEDS) if (shell.some((call) => attempts(call, deed))) changes.push(fact);
  if (doneOf('plan').length > 0) changes.push({ text: 'Wrote a plan, which you approved', saidBy: /\bplan\b/i });

  // A pipe can hide a failure, so a clean exit is not called a pass.
  const testRun = calls.findLast((call) => attempts(call, 'test'));
  if (testRun && succeeded.has(testRun.callId))
    changes.push({ text: 'Ran tests', saidBy: /\btest|checks|テスト|测试/i });

  return { changes, looks: looksOf(doneOf('delegate'), doneOf('read'), shell) };
}

function looksOf(delegated: CallEvent[], read: CallEvent[], shell: CallEvent[]): Fact[] {
  const looks: Fact[] = [];
  const files = [...new Set(read.map(({ text }) => text))].filter((text) => FILE_PATH.test(text));
  if (delegated.length > 0)
    looks.push({ text: `Handed work to ${countOf(delegated.length, 'subagent')}`, saidBy: /agent/i });
  if (files.length > 0) looks.push({ text: `Read ${filesText(files)}` });
  if (shell.length > 0) looks.push(commandsFact(shell));
  if (read.length > 0) looks.push({ text: 'Searched for information' });
  return looks;
}

function filesText(paths: string[]): string {
  const names = [...new Set(paths.map(fileName))];
  const listed = names.join(' and ');
  const isShort = names.length === paths.length && names.length <= 2 && listed.length <= 50 && wordCount(listed) < 8;
  return isShort && names.every(Boolean) ? listed : countOf(paths.length, 'file');
}

/** What a command was for is known; that it achieved it is not. */
function commandsFact([first, ...others]: CallEvent[]): Fact {
  const purpose = first?.purpose && IMPERATIVE.test(first.purpose) && shortStatement(first.purpose, MOST_WORDS - 4);
  // Any other bullet says more than a bare count.
  if (others.length > 0 || !purpose) return { text: `Ran ${countOf(others.length + 1, 'command')}`, saidBy: /./ };
  if (purpose.startsWith('Run ')) return { text: `Ran ${purpose.slice(4)}` };
  return { text: `Ran a command to ${purpose.charAt(0).toLowerCase()}${purpose.slice(1)}` };
}

function commitText([first, ...others]: CallEvent[]): string {
  const written = first && others.length === 0 ? commitSubject(first) : undefined;
  const subject = plainText(written ?? '').replace(/^(?!revert)\w+(?:\([^)]{1,40}\))?!?: /i, '');
  // An order has no joint at which to cut it until it follows a verb.
  const short =
    wordCount(subject) < MOST_WORDS
      ? subject
      : shortStatement(`Committed ${subject}`, MOST_WORDS)?.replace(/^\S+ ?/, '');
  return short ? `Committed “${short}”` : 'Committed changes';
}
