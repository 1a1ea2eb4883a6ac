import type { BlockField, Fills } from '../../../../shared/handoffs.ts';
import { quoted } from '../../findings/digest/note.ts';
import { fieldValue, parseBlock, REQUIRED_FIELDS } from '../block.ts';
import { code, dayOf, type Line, oneLine, someOf } from './entry.ts';
import { evidenceOf, type Material } from './material.ts';
import { repairText } from './repair.ts';
import { rollbackOf } from './rollback.ts';
import { isReceipt, runWithEdits } from './standing.ts';
import { threadsOf } from './threads.ts';

const MOST_FILES = 40;
const MOST_THREADS = 4;
const MOST_RUNS = 4;

const UNKNOWN: Record<BlockField, string> = {
  objective: 'The transcript does not say what the goal is',
  completed: 'The transcript does not say that anything was finished',
  'in-progress': 'Nothing was found under way when the transcript stops',
  'next-step': 'The transcript names no next step; ask the user for one',
  'files-changed': 'The transcript names no changed file, though a subagent or a command may have changed some',
  'tests-run': 'not run, as far as the transcript shows',
  'forbidden-surface': 'The transcript holds no rule of the user on what to leave alone',
  rollback: 'The transcript does not show a way back; look at the changed files before undoing anything',
};

function objective({ digest: { goal, opening }, at }: Material): Line | undefined {
  if (!goal) return undefined;
  const request = `(${dayOf(goal.at)}): ${quoted(goal.text, 320)}`;
  const began = opening && opening.line !== goal.line && `The session began with ${quoted(opening.text, 260)}`;
  return { text: began ? `Latest request ${request}. ${began}` : `Request ${request}`, evidence: at(goal) };
}

function completed({ digest, pullRequest, at }: Material): Line | undefined {
  const { told, commits, checks } = digest;
  const [source] = [...told, ...commits];
  if (!source) return undefined;
  const subjects = [...new Set(commits.flatMap(({ text }) => (text ? quoted(text) : [])).reverse())];
  const isChecked = checks.runs.some((run) => isReceipt(run) && run.result === 'passed');
  const parts = [
    told.length > 0 && `By the agent's account, latest first: ${told.map(({ text }) => text).join('; ')}`,
    commits.length > 0 && (subjects.length > 0 ? `Committed ${someOf(subjects, 3)}` : 'Changes were committed'),
    pullRequest && `Pull request ${pullRequest} exists`,
    isChecked ? 'The evidence reaches only as far as tests-run' : 'No passing check backs the final state',
  ];
  return { text: parts.filter(Boolean).join('. '), evidence: at(source) };
}

function filesChanged({ digest, at }: Material): Line | undefined {
  const edited = digest.files.filter(({ edits }) => edits > 0);
  if (!edited[0])
    return digest.mayHaveChangedMore || digest.commits.length > 0 ? undefined : { text: 'no files changed' };
  const isPlain = edited.every(({ path }) => /^[^\s,;<>`]+$/.test(path) && /[\\/]/.test(path));
  const paths = edited.map(({ path }) => (isPlain ? path : code(path)));
  return { text: someOf(paths, MOST_FILES), evidence: at(edited[0]) };
}

function testsRun(material: Material): Line | undefined {
  const { runs } = material.digest.checks;
  if (!runs[0]) return undefined;
  const told = runs.slice(0, MOST_RUNS).map((run) => runWithEdits(run, material));
  if (!runs.some(({ kinds }) => kinds.includes('test') || kinds.includes('general'))) told.push('tests not run');
  return { text: told.join('; '), evidence: material.at(runs[0]) };
}

function forbidden({ rules }: Material): Line | undefined {
  const quotes = rules.map(({ quote }) => `“${quote}”`).join('; ');
  return rules[0] && { text: `The user's rules: ${quotes}`, evidence: evidenceOf(rules[0]) };
}

/** A fill that the validator would take for blank fills nothing. */
function filled(field: BlockField, fill = ''): Line | undefined {
  const text = fieldValue(parseBlock(`[compact-handoff]\n- ${field}: ${oneLine(fill)}`), field);
  return text ? { text } : undefined;
}

export async function blockOf(material: Material, fills: Fills) {
  const { checks, files } = material.digest;
  const threads = threadsOf(material);
  const [first] = threads;
  const underWay = threads.slice(0, MOST_THREADS).map(({ text }) => text);
  if (checks.repair) underWay[0] = await repairText(material, checks.repair);
  const more = threads.length - underWay.length;
  if (more > 0) underWay.push(`${more} more of lower priority`);
  const rollback = await rollbackOf(material);

  const found: Record<BlockField, Line | undefined> = {
    objective: objective(material),
    completed: completed(material),
    'in-progress': first && { text: underWay.join(' | '), evidence: first.evidence },
    'next-step': first && { text: first.step, evidence: first.evidence },
    'files-changed': filesChanged(material),
    'tests-run': testsRun(material),
    'forbidden-surface': forbidden(material),
    rollback: rollback ? { text: rollback } : undefined,
  };
  const values = REQUIRED_FIELDS.map((field) => ({ field, value: filled(field, fills[field]) ?? found[field] }));
  const lines: Line[] = values.map(({ field, value }) => ({
    ...value,
    text: `- ${field}: ${value?.text ?? UNKNOWN[field]}`,
  }));
  return {
    lines: [{ text: '[compact-handoff]' }, ...lines],
    cut: more + Math.max(0, files.length - MOST_FILES) + Math.max(0, checks.runs.length - MOST_RUNS),
    unfilled: values.filter(({ value }) => !value).map(({ field }) => field),
  };
}
