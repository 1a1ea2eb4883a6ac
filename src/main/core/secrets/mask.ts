import { findByPattern, PATTERN_HINT, type Range } from './patterns.ts';

const MASK = '[secret]';

/** The literals of secretlint's rules. Text without one is spared the scanner, which is most of the cost. */
const SECRETLINT_HINT =
  /_authToken=|x-oauth-basic|hooks\.slack\.com|xapp-|xox[a-z]-|SG\.|glpat-|tskey-|hv[sbr]\.|dapi[\dA-Fa-f]|(?:npm|gsk|hf|lin_api|ntn|shp[a-z]{2}|[sr]k_live|[sr]k_test|gh[pousr]|glc|glsa|ops|vc[piark]|dckr_pat|figd|cfk|cf[ua]t)_[\w+/-]{20}/;

const mayHoldSecret = (text: string) => text.length > 8 && (PATTERN_HINT.test(text) || SECRETLINT_HINT.test(text));

async function findSecrets(text: string): Promise<Range[]> {
  const ranges = findByPattern(text);
  if (!SECRETLINT_HINT.test(text)) return ranges;
  const { findBySecretlint } = await import('./secretlint.ts');
  return ranges.concat(await findBySecretlint(text));
}

/** The 1-based lines on which a secret starts, in order. */
export async function secretLines(text: string, { sureOnly = false } = {}): Promise<number[]> {
  const starts = (await findSecrets(text)).filter(([, , doubtful]) => !(sureOnly && doubtful)).map(([start]) => start);
  const lines = new Set<number>();
  let [line, from] = [1, 0];
  for (const start of starts.sort((a, b) => a - b)) {
    line += text.slice(from, start).match(/\r\n?|\n/g)?.length ?? 0;
    from = start;
    lines.add(line);
  }
  return [...lines];
}

export async function maskSecrets(text: string): Promise<string> {
  let masked = '';
  let from = 0;
  for (const [start, end] of (await findSecrets(text)).sort(([a], [b]) => a - b)) {
    if (start >= from) masked += text.slice(from, start) + MASK;
    from = Math.max(from, end);
  }
  return masked + text.slice(from);
}

/** Fields that hold ids and our own vocabulary. Every other string is masked, so that a new field is safe by default. */
const NOT_TEXT = new Set(['key', 'kind', 'callId', 'after', 'via', 'action', 'outcome', 'tool', 'stop']);

/** Masks every string in these objects, in place and at any depth. */
export async function maskAll(objects: readonly object[]): Promise<void> {
  const suspects: [holder: Record<string, unknown>, field: string][] = [];
  const visit = (holder: Record<string, unknown>) => {
    for (const field in holder) {
      const value = holder[field];
      if (typeof value === 'string') {
        if (!NOT_TEXT.has(field) && mayHoldSecret(value)) suspects.push([holder, field]);
      } else if (typeof value === 'object' && value !== null) {
        visit(value as Record<string, unknown>);
      }
    }
  };
  for (const object of objects) visit(object as Record<string, unknown>);
  for (const [holder, field] of suspects) holder[field] = await maskSecrets(holder[field] as string);
}
