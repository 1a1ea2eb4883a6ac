import { readFile } from 'node:fs/promises';
import { isAbsolute, join } from 'node:path';
import type { Repair } from '../../findings/digest/checks.ts';
import { quoted } from '../../findings/digest/note.ts';
import { fieldValue, parseBlock } from '../block.ts';
import { code, runText } from './entry.ts';
import type { Material } from './material.ts';

const RETHINK_AFTER = 5;
const ROUNDS = /failed[ _-]rounds?(?: so far)? ?[:=]? ?(\d{1,4})|\b(\d{1,4}) failed (?:\w{1,12} )?rounds?/i;
const OUR_SHARE = /\((\d{1,4}) in session ([^\s,]{1,80}), \d{1,4} before it\)/;
const FAILED_COMMAND = /Repair unfinished: `{1,9} ?(.{1,1000}?) ?`{1,9} failed/;

/** The failed rounds that a block brings from before this session. */
function roundsIn(text: string, session: string, command: string): number {
  const block = parseBlock(text);
  const said = `${fieldValue(block, 'in-progress')} ${fieldValue(block, 'next-step')}`;
  const [, after, before] = ROUNDS.exec(said) ?? [];
  const failed = FAILED_COMMAND.exec(said)?.[1] ?? command;
  if (!failed.startsWith(command) && !command.startsWith(failed)) return 0;
  // A block that was written from this very session already counts some of its rounds.
  const [, share, writer] = OUR_SHARE.exec(said) ?? [];
  return Math.max(0, Number(after ?? before ?? 0) - (writer === session ? Number(share) : 0));
}

export async function repairText({ session, root, digest }: Material, repair: Repair): Promise<string> {
  const { run, rounds, passedBefore, suspected } = repair;
  const saved = isAbsolute(root) ? await readFile(join(root, 'HANDOFF.md'), 'utf8').catch(() => '') : '';
  const earlier = passedBefore
    ? 0
    : Math.max(...[saved, digest.handedOver ?? ''].map((text) => roundsIn(text, session.id, run.command)));
  const total = earlier + rounds;
  return [
    `Repair unfinished: ${runText(run)}${run.editAfter ? ', and was not rerun after later edits' : ''}`,
    `criterion: ${code(run.command)} passes`,
    `stage: ${run.kinds.join(' and ')}`,
    `failed rounds: ${total} (${rounds} in session ${session.id}, ${earlier} before it)`,
    total < RETHINK_AFTER
      ? 'no rethink is due yet'
      : 'a rethink is due, and the transcript does not say that one happened',
    suspected ? `suspected cause: ${quoted(suspected.text, 280)}` : 'no suspected cause was found',
  ].join('; ');
}
