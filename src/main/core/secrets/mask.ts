import { findByPattern, PATTERN_HINT, type Range } from './patterns.ts';

const MASK = '[secret]';

/** The literals of secretlint's rules. Text without one is spared the scanner, which is most of the cost. */
const SECRETLINT_HINT =
  /_authToken=|x-oauth-basic|hooks\.slack\.com|xapp-|xox[a-z]-|SG\.|glpat-|tskey-|hv[sbr]\.|dapi[\dA-Fa-f]|(?:npm|gsk|hf|lin_api|ntn|shp[a-z]{2}|[sr]k_live|[sr]k_test|gh[pousr]|glc|glsa|ops|vc[piark]|dckr_pat|figd|cfk|cf[ua]t)_[\w+/-]{20}/;

/** Markdown inside a word, as in `ghp\_…`. It is not shown, so a reader sees the word whole. */
const HIDDEN = /(?<=[\w-])(?:\\(?=[_.+=/-])|(?:\*\*|`)(?=\w))/g;

const hasHint = (text: string) => PATTERN_HINT.test(text) || SECRETLINT_HINT.test(text);

function mayHoldSecret(text: string): boolean {
  if (text.length <= 8) return false;
  const shown = text.replace(HIDDEN, '');
  return hasHint(text) || (shown.length < text.length && hasHint(shown));
}

async function findAsWritten(text: string): Promise<Range[]> {
  const ranges = findByPattern(text);
  if (!SECRETLINT_HINT.test(text)) return ranges;
  const { findBySecretlint } = await import('./secretlint.ts');
  return ranges.concat(await findBySecretlint(text));
}

async function findSecrets(text: string): Promise<Range[]> {
  const written = await findAsWritten(text);
  const shown = text.replace(HIDDEN, '');
  const joined = shown.length < text.length ? await findAsWritten(shown) : [];
  if (joined.length === 0) return written;
  // Where each character that is shown stands in the text.
  const places = new Uint32Array(shown.length);
  let [from, nth] = [0, 0];
  for (const { 0: mark, index } of [...text.matchAll(HIDDEN), { 0: '', index: text.length }]) {
    while (from < index) places[nth++] = from++;
    from += mark.length;
  }
  const placeOf = (at: number) => places[at] ?? text.length;
  return written.concat(joined.map(([start, end, doubtful]) => [placeOf(start), placeOf(end - 1) + 1, doubtful]));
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

/** Masks every string in these objects, in place and at any depth, but for the fields named in `notText`. */
export async function maskAll(objects: readonly object[], notText?: ReadonlySet<string>): Promise<void> {
  const suspects: [holder: Record<string, unknown>, field: string][] = [];
  const visit = (holder: Record<string, unknown>) => {
    for (const field in holder) {
      const value = holder[field];
      if (typeof value === 'string') {
        if (!notText?.has(field) && mayHoldSecret(value)) suspects.push([holder, field]);
      } else if (typeof value === 'object' && value !== null) {
        visit(value as Record<string, unknown>);
      }
    }
  };
  for (const object of objects) visit(object as Record<string, unknown>);
  for (const [holder, field] of suspects) holder[field] = await maskSecrets(holder[field] as string);
}

/** For another program's JSON, in which a field's name can be a secret, or be all that gives its value away. */
export async function maskJson(value: unknown, name = ''): Promise<unknown> {
  if (typeof value === 'string') {
    const isNamed = findByPattern(`${name}="${value.slice(0, 200)}"`).some(([start]) => start === name.length + 2);
    return isNamed && /(?:pass|key|token|secret)/i.test(name) ? MASK : maskSecrets(value);
  }
  if (Array.isArray(value)) return Promise.all(value.map((each) => maskJson(each)));
  if (typeof value !== 'object' || value === null) return value;
  const fields = Object.entries(value).map(async ([key, each]) => [await maskSecrets(key), await maskJson(each, key)]);
  return Object.fromEntries(await Promise.all(fields));
}
