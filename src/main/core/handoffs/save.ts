import { hash } from 'node:crypto';
import { realpathSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import type { Clash } from '../../../shared/handoff-operations.ts';
import type { Input, Output } from '../../../shared/operations.ts';
import { isStoreDamage, reasonOf } from '../errors.ts';
import { replaceFile } from '../replace-file.ts';
import { maskSecrets } from '../secrets/mask.ts';
import { type Db, writing } from '../store/database.ts';
import { type HandoffFile, readHandoffFile, recordHandoffFile } from '../store/handoff-files.ts';
import { fieldValue, linesOf, parseBlock, REQUIRED_FIELDS } from './block.ts';
import { placeBlock, replacedFields } from './place-block.ts';
import { reviewHandoff } from './review.ts';
import { readTarget } from './target.ts';

const DIFF_PATIENCE_MS = 1000;

/** `byAgent`: nothing shows that the person agreed, so `replacing` counts only for text that we can write again. */
export type Asked = Input<'handoffs.save'> & { byAgent?: boolean };
type Request = Asked & { text: string; path: string; force?: boolean | undefined };

const hashOf = (content: string | Buffer) => hash('sha256', content);
/** Git or an editor may change the line ends, which is no edit. */
const textHash = (text: string) => hashOf(linesOf(text.trimEnd()).join('\n'));
const blockHash = (within: string, block: string) =>
  hashOf(JSON.stringify(replacedFields(parseBlock(within), block).map(({ key, parts }) => [key, parts])));

const isWhollyOurs = (old: string, known: HandoffFile | undefined, session: string) =>
  !old.trim() || (known?.session === session && known.fileHash === textHash(old));

/** Whether saving would lose nothing but what we can write again. */
function losesNothing(old: string, known: HandoffFile | undefined, { format, text, session }: Request): boolean {
  if (format === 'page') return isWhollyOurs(old, known, session) || textHash(old) === textHash(text);
  const block = parseBlock(old);
  const present = blockHash(old, text);
  if (REQUIRED_FIELDS.every((key) => !fieldValue(block, key)) || present === blockHash(text, text)) return true;
  return known?.session === session && known.blockHash === present;
}

/** What a save would lose. Another session's handoff counts as that only while it is as we wrote it. */
function heldBy(old: string, known: HandoffFile | undefined, request: Request): Clash['holds'] | null {
  if (losesNothing(old, known, request)) return null;
  if (!known) return 'other-text';
  return losesNothing(old, known, { ...request, session: known.session }) ? 'other-session' : 'edits';
}

async function differenceOf(before: Buffer, after: Buffer): Promise<string[]> {
  const { structuredPatch } = await import('diff');
  const shown = async (bytes: Buffer) => linesOf(await maskSecrets(legacyHookDecode(bytes).trimEnd()));
  const [old, fresh] = [await shown(before), await shown(after)];
  const options = { context: 2, timeout: DIFF_PATIENCE_MS };
  const patch = structuredPatch('', '', `${old.join('\n')}\n`, `${fresh.join('\n')}\n`, '', '', options);
  if (!patch) return [...old.map((line) => `-${line}`), ...fresh.map((line) => `+${line}`)];
  return patch.hunks.flatMap(({ oldStart, lines }) => (oldStart > 1 ? ['@', ...lines] : lines));
}

function attempt(state: Db, request: Request) {
  const { session, format, text, edited, replacing, force, byAgent } = request;
  const path = join(realpathSync(dirname(request.path)), basename(request.path));
  const before = readTarget(path) ?? Buffer.alloc(0);
  const old = legacyHookDecode(before);
  const known = readHandoffFile(state, path);
  const after = format === 'block' ? placeBlock(before, text) : Buffer.from(text.endsWith('\n') ? text : `${text}\n`);
  const holds = heldBy(old, known, request);
  const isAgreed = force || (replacing === hashOf(before) && (!byAgent || holds === 'other-session'));
  if (holds && !isAgreed) return { path, before, after, holds };

  replaceFile(path, after);
  if (!readTarget(path)?.equals(after)) throw new Error('it did not read back as it was written');
  const isOurs = !edited && (format === 'page' || isWhollyOurs(old, known, session));
  recordHandoffFile(state, {
    path,
    session,
    fileHash: isOurs ? textHash(legacyHookDecode(after)) : null,
    blockHash: format === 'block' && !edited ? blockHash(text, text) : null,
  });
  return { path, before, after, holds: null };
}

/** Writes a handoff and reads it back, or says whose text is in the way. */
export async function saveHandoff(state: Db, request: Request): Promise<Output<'handoffs.save'>> {
  const [fault] = (await reviewHandoff(request)).faults;
  if (fault) throw new Error(`Nothing was saved. ${fault}.`);
  try {
    // Under the store's lock, so that two sessions cannot both find the file free.
    const { path, before, after, holds } = writing(state, () => attempt(state, request));
    if (!holds) return { saved: true, path, version: hashOf(after) };
    return { saved: false, path, version: hashOf(before), holds, difference: await differenceOf(before, after) };
  } catch (error) {
    if (isStoreDamage(error)) throw error;
    throw new Error(`Cannot save ${request.path}: ${reasonOf(error)}.`);
  }
}
