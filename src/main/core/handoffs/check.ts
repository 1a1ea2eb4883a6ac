import { maskSecrets, secretLines } from '../secrets/mask.ts';
import { fieldValue, parseBlock, REQUIRED_FIELDS } from './block.ts';

const LIVE_CONFIG = ['/.claude/settings.json', '/.codex/hooks.json', '/.codex/config.toml', '/.agents/skills/'];

const NOT_RUN = /(?<!\b0 )(?<![\w./-])not[ -](?:yet )?run(?![\w/-]|\.\w)/i;
/** The word alone: not a count ("2 pending"), and not part of a file's name. */
const PENDING = /(?<!\d )(?<![\w./-])pending(?![\w/-]|\.\w|: ?\d)/i;
const ENDS_PENDING = new RegExp(`${PENDING.source} ?(?:$|[.,;(])`, 'im');

/** Beside a result, "pending" counts only where it ends its clause: "pending orders spec passed" did run. */
const isIncomplete = (tests: string) =>
  NOT_RUN.test(tests) || (/\b(?:pass|fail)/i.test(tests) ? ENDS_PENDING : PENDING).test(tests);

/** The faults of the last block's shape, as sorted codes. */
export function validateBlock(text: string): { errors: string[]; warnings: string[] } {
  const block = parseBlock(text);
  const errors = REQUIRED_FIELDS.filter((key) => !fieldValue(block, key)).map((key) => `missing:${key}`);
  if (!block?.fields.length) errors.push('missing:block');
  const files = fieldValue(block, 'files-changed').replaceAll('\\', '/');
  if (!fieldValue(block, 'rollback') && LIVE_CONFIG.some((path) => files.includes(path))) {
    errors.push('rollback-required-for-live-config');
  }
  return {
    errors: errors.sort(),
    warnings: isIncomplete(fieldValue(block, 'tests-run')) ? ['tests-not-complete'] : [],
  };
}

/** compact-handoff's report, its keys in its order, and the lines that hold a secret. */
export async function checkBlock(text: string) {
  const { errors, warnings } = validateBlock(text);
  const secrets = await secretLines(text, { sureOnly: true });
  if (secrets.length > 0) errors.push('secret-like-value');
  const fields = parseBlock(text)?.fields ?? [];
  // Masked as written, because some secrets are known by their capitals.
  const names = await Promise.all(fields.map(async ({ name }) => (await maskSecrets(name)).toLowerCase()));
  const report = {
    errors,
    field_count: new Set(fields.map(({ key }) => key)).size,
    mode: 'report-only',
    present_fields: [...new Set(names)].sort(),
    status: errors.length > 0 ? 'fail' : 'pass',
    warnings,
  };
  return { report, secrets };
}
