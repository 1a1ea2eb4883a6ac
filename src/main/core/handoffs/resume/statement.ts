import { fieldValue, linesOf, parseBlock } from '../block.ts';
import { parsePage, plainLines } from '../page.ts';
import { type Stamp, stampOf } from './stamp.ts';

/** What a handoff says, in either format or in both. All of it is untrusted text. */
export interface Statement {
  formats: ('page' | 'block')[];
  objective: string | null;
  inProgress: string | null;
  nextStep: string | null;
  openThreads: string[];
  forbidden: string | null;
  files: string[];
  verified: string[];
  failing: string[];
  stamp: Stamp;
}

/** Longer than any line that says something; it keeps the patterns below quick. */
const LONGEST_LINE = 20_000;

export const NAMES_CHECK =
  /\b(?:\w*tests?|specs?|suite|build|\w*lint|type ?check|checks?|tsc|jest|mocha|cargo|make|ci|pass(?:e[sd]|ing)?)\b/i;
const FAILURE = /(?<![\w/.-])(?:fail(?:s|ed|ing|ures?)?|[1-9]\d{0,5} errors?)(?![\w/-]|\.\w)/gi;
const NO_FAILURE = /\b(?:0|no|zero|none|nothing|not|without|no longer) (?:\w+ )?fail\w*|\bfail\w*[:=] ?0\b/gi;
const RECOVERY = /\b(?:then|now|rerun|re-run|after)\b[^;]{0,80}\b(?:pass|green|fixed)|\b(?:pass\w*|green) now\b/i;
const SAYS_NOTHING = /^\(?(?:none|nothing|n\/a|no open threads|no .{1,40} (?:was|were) found)\.?\)?$/i;
const QUOTED = /`([^`]+)`|\[[^[\]]+\]\(([^()]+)\)|["“]([^"“”]+)["”]/g;

function endsInFailure(line: string): boolean {
  if (line.endsWith('?')) return false;
  const words = line.replace(/`[^`]*`/g, '').replace(NO_FAILURE, '');
  const last = [...words.matchAll(FAILURE)].at(-1);
  return last !== undefined && !RECOVERY.test(words.slice(last.index));
}

const looksLikePath = (text: string) =>
  /^(?:[~.]{0,2}[\\/]|[a-z]:[\\/])/i.test(text) || (!/\s/.test(text) && /[\\/.]/.test(text));

function pathsIn(list: string): string[] {
  const quoted = [...list.matchAll(QUOTED)].map((match) => match[1] ?? match[2] ?? match[3] ?? '');
  const bare = list
    .replace(QUOTED, '')
    .split(/[,;] (?:and )?|[,; ](?=~?\/|[a-z]:\\)/i)
    .map((part) => part.replace(/ \([^()]*\)\.?$| and(?: \d+ more)?$|(?<=\w)\.$/, '').trim())
    .filter((part) => quoted.length === 0 || looksLikePath(part));
  return [...quoted, ...bare]
    .map((path) => path.trim().replace(/:\d+(?:[:-]\d+)?$/, ''))
    .filter((path) => /[\p{L}\d]/u.test(path));
}

/** The paths of "<path> — <what it is for>". One word before the dash is a name even with no dot, as Makefile is. */
function listedIn(entry: string): string[] {
  const [list = '', purpose] = entry.split(/ ?— ?| (?:–|--?) |: /, 2);
  return pathsIn(list).filter(
    (path) => looksLikePath(path) || (purpose && (/^\S+$|\//.test(path) || /\.\w+$/.test(path))),
  );
}

/** Null if the text is a handoff in neither format. */
export function statementOf(whole: string): Statement | null {
  const text = linesOf(whole)
    .map((line) => line.slice(0, LONGEST_LINE))
    .join('\n');
  const page = parsePage(text);
  const block = parseBlock(plainLines(text).join('\n'));
  const formats = [
    ...(page.sections.size > 0 ? ['page' as const] : []),
    ...(block?.fields.length ? ['block' as const] : []),
  ];
  if (formats.length === 0) return null;

  const field = (key: Parameters<typeof fieldValue>[1]) => fieldValue(block, key).replaceAll('\n', ' ') || null;
  const entries = (section: Parameters<typeof page.sections.get>[0]) =>
    (page.sections.get(section) ?? []).filter((entry) => !SAYS_NOTHING.test(entry));
  const openThreads = entries('Open threads');
  const runs = (fieldValue(block, 'tests-run').match(/(?:`[^`\n]*`|[^;\n])+/g) ?? []).map((run) => run.trim());
  const verified = entries('Verified vs assumed')
    .flatMap((entry) => /^[_*]?verified[_*]? ?[:—–-][_*]?(.*)/i.exec(entry)?.[1]?.trim() ?? [])
    .filter((claim) => !SAYS_NOTHING.test(claim));
  const next = openThreads.find((thread) => /^next\b/i.test(thread)) ?? openThreads[0];
  const files = [...fieldValue(block, 'files-changed').split('\n'), ...entries('File map')];
  const failing = [...runs, ...[...verified, ...openThreads].filter((line) => NAMES_CHECK.test(line))].filter(
    endsInFailure,
  );
  const passedRuns = runs.filter(
    (run) => /\b(?:pass|ok\b|green|succe|clean|exit 0)/i.test(run) && !run.endsWith('edited afterwards'),
  );
  return {
    formats,
    objective: field('objective') ?? (page.title || null),
    inProgress: field('in-progress'),
    nextStep: field('next-step') ?? next?.replace(/^next(?: step| task)?: /i, '') ?? null,
    openThreads,
    forbidden: field('forbidden-surface'),
    files: [...new Set(files.flatMap(listedIn))],
    verified: [...new Set([...verified, ...passedRuns])].filter((line) => !failing.includes(line)),
    failing: [...new Set(failing)],
    stamp: stampOf(plainLines(text)),
  };
}
