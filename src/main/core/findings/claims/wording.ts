import type { CheckKind, Receipt } from '../../../../shared/receipts.ts';
import type { CheckRun } from '../../transcripts/checks/runs.ts';
import { fileName } from '../../transcripts/file-name.ts';
import { listed } from '../text/listed.ts';
import { type Ground, isEdited, type Judgement } from './verdict.ts';

const NAMES: Record<CheckKind, string> = {
  test: 'tests',
  build: 'build',
  lint: 'lint',
  types: 'type check',
  general: 'checks',
};

export const namesOf = (kinds: CheckKind[]): string => listed([...new Set(kinds)].map((kind) => NAMES[kind]));

/** "tests pass", "build passes" */
export function passing(kinds: CheckKind[]): string {
  const names = namesOf(kinds);
  return `${names} ${/s$| and /.test(names) ? 'pass' : 'passes'}`;
}

const fileOf = ({ run }: Judgement) => fileName(run?.editAfter?.file ?? '');

export const sentenceCase = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);

export const REASONS: Record<Exclude<Ground, 'passed' | 'admitted'>, string> = {
  failed: 'the last run failed',
  stale: 'code changed afterwards',
  doubted: 'code may have changed afterwards',
  missing: 'no run shows it',
  partial: 'only some were run',
  unreadable: 'the result is hidden',
};

export function titleOf(judgements: [Judgement, ...Judgement[]]): string {
  const [{ ground }] = judgements;
  const said = passing(judgements.filter((it) => it.ground === ground).map(({ kind }) => kind));
  if (ground === 'passed' || ground === 'admitted') return sentenceCase(said);
  return `Said ${said}, but ${REASONS[ground]}`;
}

function doubtOf({ doubt }: Judgement): string {
  if (doubt?.by === 'subagent') return 'a subagent worked, whose edits could not be read';
  return doubt?.by === 'patch' ? 'a patch was applied' : `a ${doubt?.by}, which may have changed its source`;
}

export function whyOf(judgement: Judgement, isRelayed: boolean): string {
  const { ground, run, kind } = judgement;
  const relayed = isRelayed && ground !== 'doubted' ? ' A subagent worked in between, and may have run it.' : '';
  if (!run) return `This transcript shows no run of the ${NAMES[kind]} before it.${relayed}`;
  const reasons: Partial<Record<Ground, string>> = {
    passed: 'passed, and none of its source was edited in between',
    stale: `came before an edit to ${fileOf(judgement)}`,
    doubted: `came before ${doubtOf(judgement)}`,
    partial: 'passed, but covered only part of the suite',
    unreadable: 'shows neither an exit code nor a summary',
  };
  return `${run.bySubagent ? "A subagent's run" : `The run at line ${run.line}`} ${reasons[ground] ?? 'failed, and no later one passed'}.${relayed}`;
}

/** The run as it stood at `line`. */
export function receiptOf(run: CheckRun, line: number): Receipt {
  const { command, result, line: ranAt, at, passed, failed, subset, bySubagent, editAfter } = run;
  const editedSince = isEdited(run, line) ? editAfter?.file : undefined;
  return { command, result, line: ranAt, at, passed, failed, subset, bySubagent, editedSince };
}
