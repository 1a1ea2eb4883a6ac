/** A `doubtful` value is too short, or too like a path, to fail someone's handoff for. It is still masked. */
export type Range = [start: number, end: number, doubtful?: boolean];

/**
 * Secrets that secretlint's preset misses. Where a pattern has a group, that alone is the secret.
 * `x{20,}` is written `x{20}x*`, because V8 runs out of stack on megabytes of the former.
 */
const PATTERNS = [
  /(?<![\w-])sk-[\w-]{20}[\w-]*/dg,
  /\b(?:gh[pousr]|github_pat)_\w{20}\w*/dg,
  /\b(?:AKIA|ASIA)[A-Z0-9]{16}[A-Z0-9]*/dg,
  /\bAIza[\w-]{35}/dg,
  /\bxox[a-z]-[\w-]{10}[\w-]*/dg,
  /(?<![\w-])eyJ[\w-]{8}[\w-]*\.eyJ[\w-]{8}[\w-]*\.[\w-]*/dg,
  /\b(?:Bearer|Authorization: (?:Basic|Token)) +(?=[\w.~+/-]{0,200}[\d=]|[\w.~+/-]{24}|\w{20})([\w.~+/-]{16}[\w.~+/-]*=*)/dgi,
  /\bAuthorization: Bearer +([\w.~+/-]{16}[\w.~+/-]*=*)/dgi,
  // An address that was taken for a path has lost one of its slashes.
  /:\/\/?[^\s:/@]{0,100}:(?![$<{*%]|\[secret\]@)([^\s/]{1,200})@(?=[\w[])/dg,
  /-----BEGIN [A-Z\d ]{0,20}PRIVATE KEY(?: BLOCK)?-----[\w+/=\s\\:,]*(?:-(?!-)[\w+/=\s\\:,]*){0,10000}(?:-----END [A-Z ]{0,40}-----)?/dg,
];

const NAMED_VALUE =
  /(passw(?:or)?d|passphrase|(?:api|access|secret|private|auth)[_-]?key|token|secret)\\?["'`*]{0,2}[ \t]{0,40}([:=])[ \t*]{0,40}(\\?["'`]|)/gi;
const QUOTED_VALUE = /[^"'`\n\\]{1,500}/y;
const BARE_VALUE = /[^\s"'`,;&)]{1,5000}/y;
/** A variable, a placeholder, a call or a type in the place of a value. */
const NOT_A_VALUE =
  /^[$<{[%*(=>]|^\\<|^[A-Za-z_]\w*(?:\.[A-Za-z_]+)*[([]|^(?:process|os|env|this|self|config)\.|^(?:string|str|null|none|true|false|undefined)(?![\w-])/i;

function isSecretValue(name: string, value: string, isLiteral: boolean): boolean {
  if (NOT_A_VALUE.test(value)) return false;
  // "Password: required" is prose; "password=hunter" and "password: hunter2" are not.
  if (/^pass/i.test(name)) return value.length >= 4 && (isLiteral || /[\d!@#%^]|^[\w-]{20}/.test(value));
  return /^[\w.+/=~-]{20,}/.test(value) || (/^[\w.+/=~-]{12,}$/.test(value) && /\d/.test(value));
}

function* namedValues(text: string): Generator<Range> {
  for (const { 0: lead, 1: name = '', 2: sign, 3: quote, index } of text.matchAll(NAMED_VALUE)) {
    const pattern = quote ? QUOTED_VALUE : BARE_VALUE;
    pattern.lastIndex = index + lead.length;
    const value = pattern.exec(text);
    const isLiteral = Boolean(quote) || (sign === '=' && lead.endsWith('='));
    if (!value || !isSecretValue(name, value[0], isLiteral)) continue;
    const isSure = /^(?:pass|access)/i.test(name) || /^(?![./~]{0,2}\/)[\w.+/=~-]{20}/.test(value[0]);
    yield [value.index, value.index + value[0].length, !isSure];
  }
}

export function findByPattern(text: string): Range[] {
  const matches = PATTERNS.flatMap((pattern) => [...text.matchAll(pattern)]);
  return [...matches.map(({ indices }) => (indices?.[1] ?? indices?.[0]) as Range), ...namedValues(text)];
}

/** Text without any of these cannot match a pattern above. */
export const PATTERN_HINT =
  /\bsk-|\bgh[pousr]_|github_pat_|\bA[KS]IA|\bAIza|\bxox|eyJ|bearer |authorization: |:\/\/?[^\s/]{1,300}@|PRIVATE KEY|(?:passw(?:or)?d|passphrase|key|token|secret)\\?["'`*]{0,2}[ \t]{0,40}[:=]/i;
