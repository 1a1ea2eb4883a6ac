import type { Decided } from '../../findings/digest/decisions.ts';
import type { Touched } from '../../findings/digest/files.ts';
import { type Pair, quoted } from '../../findings/digest/note.ts';
import { code, dayOf, type Entry, someOf } from './entry.ts';
import { evidenceOf, type Material } from './material.ts';
import { assumedOf, verifiedOf } from './standing.ts';
import { threadsOf } from './threads.ts';

export interface Section {
  heading: string;
  entries: Entry[];
  /** What it says when it has no entries. */
  empty: string;
  /** Entries that were over the section's own limit. */
  over?: number;
}

const MOST_FILES = 8;
const WEIGHTS: Record<Decided['kind'], number> = { plan: 74, answer: 72, correction: 66, choice: 60, 'go-ahead': 40 };

function decisions({ digest, added, at }: Material): Entry[] {
  const entry = (decided: Pair, priority: number) => ({
    text: `${decided.text} — ${decided.detail ? `${decided.detail} (${dayOf(decided.at)})` : `decided ${dayOf(decided.at)}`}`,
    priority,
    evidence: at(decided),
  });
  return [
    ...digest.decisions.standing.map((decided, age) => entry(decided, WEIGHTS[decided.kind] - 2 * age)).reverse(),
    ...added.decisions.map((decided) => entry({ ...decided, text: `Decided: ${decided.text}` }, WEIGHTS.choice)),
  ];
}

function edgeCases({ digest, added, at }: Material): Entry[] {
  return [...added.edgeCases, ...digest.edgeCases].map((met, age) => ({
    text: `The agent found: ${met.text} — ${met.detail ?? `more at line ${met.line} of the transcript`} (${dayOf(met.at)})`,
    priority: 61 - 5 * age,
    evidence: at(met),
  }));
}

function roleOf({ purpose, edits, occasion }: Touched): string {
  if (purpose) return purpose.text;
  if (edits === 0) return 'read, and not changed';
  if (edits === 1) return `edited ${occasion?.text ?? 'once'}`;
  return `edited ${edits} times${occasion ? `, once ${occasion.text}` : ''}`;
}

function fileMap({ digest, at, isGone, shortPath }: Material): Pick<Section, 'entries' | 'over'> {
  const files = digest.files.filter(({ path }) => !isGone(path));
  const entries = files.slice(0, MOST_FILES).map((file, nth) => {
    const path = shortPath(file.path);
    return {
      text: `${/^(?:[A-Z]:)?[\w./\\@][\w./\\@+-]*$/.test(path) ? path : code(path)} — ${roleOf(file)}`,
      priority: (file.edits > 0 ? 70 : 50) - 4 * nth,
      evidence: at(file.purpose ?? file.occasion ?? file),
    };
  });
  return { entries, over: files.slice(MOST_FILES).filter(({ edits }) => edits > 0).length };
}

function safeToDrop({ digest, items, at }: Material): Entry[] {
  const { mended } = digest.checks;
  const withdrawn = items.filter(
    ({ kind, closedAtLine, why }) => closedAtLine !== null && (kind === 'rule' || why === 'You withdrew it.'),
  );
  const commands = mended.map(({ command }) => code(command));
  return [
    ...withdrawn.map((item) => ({
      text: `The ${item.kind} ${quoted(item.quote)}, which the user took back`,
      priority: 45,
      evidence: evidenceOf(item),
    })),
    ...digest.decisions.superseded.slice(0, 1).map((decided) => ({
      text: 'Earlier decisions on the matters above, which later ones replaced',
      priority: 30,
      evidence: at(decided),
    })),
    ...mended.slice(0, 1).map((run) => ({
      text: `The output of earlier failures of ${someOf(commands, 2)}, which passed afterwards`,
      priority: 35,
      evidence: at(run),
    })),
  ];
}

const labelled = (label: string, entries: Entry[]) => entries.map((it) => ({ ...it, text: `${label}: ${it.text}` }));

/** The six sections with all their entries. The person's rules are apart from these, because they are never cut. */
export const sectionsOf = (material: Material): Section[] => [
  { heading: 'Decisions made', entries: decisions(material), empty: 'No decision of the user was found.' },
  { heading: 'Edge cases already caught', entries: edgeCases(material), empty: 'No edge case was found.' },
  { heading: 'File map', ...fileMap(material), empty: 'No file to list was found.' },
  {
    heading: 'Verified vs assumed',
    entries: [...labelled('Verified', verifiedOf(material)), ...labelled('Assumed', assumedOf(material))],
    empty: 'No check result or claim was found.',
  },
  { heading: 'Open threads', entries: threadsOf(material), empty: 'No open thread was found.' },
  { heading: 'Safe to drop', entries: safeToDrop(material), empty: 'Nothing is known to be safe to drop.' },
];
