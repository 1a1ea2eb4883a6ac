import { isAgentsOwn } from '../transcripts/call-kinds.ts';
import { isProgram } from '../transcripts/checks/programs.ts';
import { isTemporary } from '../transcripts/checks/sources.ts';
import type { CallEvent } from '../transcripts/events.ts';
import type { Marked } from './finder.ts';
import { questionGrammar } from './languages/english-grammar.ts';
import { says } from './languages/phrases.ts';

const GIT = String.raw`(?:^|[;&|(\n])\s{0,8}(?:\w+=\S{0,80} ){0,3}(?:rtk )?git (?:-[cC] \S{1,200} ){0,3}`;
const REST = String.raw`(?![\w-])(?![^;&|\n]{0,80}--(?:dry-run|abort|help))`;

/** Work that shows in a shell command, so that code can tell that it was done. */
const COMMANDS = {
  commit: new RegExp(`${GIT}commit${REST}`),
  push: new RegExp(`${GIT}push${REST}`),
  pullRequest: /\b(?:gh pr|glab mr) create\b/,
  merge: new RegExp(`${GIT}merge${REST}|\\b(?:gh pr|glab mr) merge\\b`),
  issue: /\b(?:gh|glab) issue create\b/,
};

export type Deed = keyof typeof COMMANDS | 'test';
export const DEEDS = [...Object.keys(COMMANDS), 'test'] as Deed[];

/** Why an item that waited for a deed is closed. */
export const DONE: Record<Deed, string> = {
  commit: 'A commit was made afterwards.',
  push: 'A push was made afterwards.',
  pullRequest: 'A pull request was opened afterwards.',
  merge: 'A merge was made afterwards.',
  issue: 'An issue was filed afterwards.',
  test: 'Tests were run afterwards.',
};

/** The deeds that a sentence speaks of. */
export function deedsNamedIn(text: string): Deed[] {
  return DEEDS.filter((deed) => says[deed].test(text));
}

/** Whether words are about passing on the work: "Commit and push?", "Ship it". */
export const handsOver = (words: string): boolean =>
  questionGrammar.ships.test(words) || deedsNamedIn(words).some((deed) => deed !== 'issue' && deed !== 'test');

/** Whether an event is a shell command that sets out to do the deed, the agent's or the person's own. */
export function attempts(event: Marked, deed: Deed): boolean {
  if (deed === 'test')
    return (event.kind === 'call' || event.kind === 'person') && !!event.checks?.some(({ kind }) => kind === 'test');
  const isShell = event.kind === 'call' ? event.action === 'shell' : event.kind === 'person' && event.via === 'shell';
  return isShell && COMMANDS[deed].test(event.text);
}

/** The calls whose latest result is a success. A result can stand before its call, so they are gathered first. */
export function succeededCalls(events: readonly Marked[]): Set<string> {
  const succeeded = new Set<string>();
  for (const event of events) if (event.kind === 'result' && event.outcome === 'ok') succeeded.add(event.callId);
  return succeeded;
}

const COMMIT_SUBJECT =
  /git commit[^\n]{0,80}? -\w?m (?<mark>["'])(?:\$\(cat <<[^\n]{1,20}\n)?(?<subject>[^\n"`$\\]{4,100}?)(?:\n|\k<mark>(?!\w))/;

/** The first line of a commit's message, where its command shows it. */
export const commitSubject = ({ text }: Marked): string | undefined => COMMIT_SUBJECT.exec(text)?.groups?.subject;

/** The paths that calls `edited`, and those that their commands show as `written`, which may not be all. */
export function editedFiles(calls: readonly CallEvent[]): { edited: string[]; written: string[] } {
  const paths = (action: CallEvent['action'], of: (call: CallEvent) => string[]) => [
    ...new Set(calls.filter((call) => call.action === action).flatMap(of)),
  ];
  return {
    edited: paths('edit', ({ text }) => [text]).filter((path) => !isAgentsOwn(path)),
    written: paths('shell', ({ writes = [] }) => writes.map(({ file }) => file)).filter((file) => !isTemporary(file)),
  };
}

const ONLY_LOOKS =
  /^\s*(?:cd|echo|ls|cat|head|tail|grep|rg|find|wc|pwd|which|tree|sed -n|git (?:status|diff|log|show|branch(?! \w| -[dDmM]))|gh \w+ (?:view|diff|list))\b(?:[^>]|(?<=2)>)*$/;

const CHECK_WORD = /(?<!la)test|(?<!in)spec|build|compil|check(?!out)|lint|verif|diagnos/i;
const RUNS_AT_EACH_COMMIT = /^git rebase .{0,80}(?:-x|--exec) /;

/** Whether a call that is no known check may be one all the same: another runner, or a server's tool. */
export function mayCheck({ action, tool, text, checks }: CallEvent): boolean {
  if (action === 'other') return CHECK_WORD.test(tool);
  if (action !== 'shell') return false;
  // A build's target can be the tests: "dune build @runtest".
  const isKnown = (command: string) =>
    checks?.some(
      (it) => it.via !== 'hook' && command.includes(it.command) && (it.kind !== 'build' || !/test/.test(command)),
    );
  const commands = text.replace(/(?<=-m |grep (?:-\w+ )?)(?:"[^"]*"|'[^']*')/g, '').split(/&&|[;|\n]/);
  return commands
    .map((command) => command.trim())
    .filter((it) => !isKnown(it))
    .some((it) => CHECK_WORD.test(it) && (isProgram(it.split(' ', 1)[0] ?? '') || RUNS_AT_EACH_COMMIT.test(it)));
}

export const onlyLooks = ({ text }: CallEvent): boolean =>
  !/\| *(?:tee|xargs|sh|bash)\b/.test(text) && text.split(/&&|; |\n/).every((command) => ONLY_LOOKS.test(command));
