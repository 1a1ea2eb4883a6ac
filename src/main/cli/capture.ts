import { buffer } from 'node:stream/consumers';
import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import { countOf, inertLines } from '../../shared/wording.ts';
import type { Core } from '../core/core.ts';
import { messageOf, reasonOf } from '../core/errors.ts';
import { readText } from '../core/read-text.ts';
import type { Entry } from '../core/records/entries.ts';
import { reviewOf } from '../core/records/review.ts';
import { saveCapture } from '../core/records/save-capture.ts';
import { reviewLines } from './capture-lines.ts';
import { caughtUp, type Setup } from './caught-up.ts';
import { type Format, inert, print, printJson, printLines, warn } from './output.ts';
import { sessionFrom } from './sessions.ts';

export const prompt = (setup: Setup, given: string | undefined, options: Format) =>
  caughtUp(setup, async (core) => {
    const { capturePrompt } = await import('../core/records/prompt.ts');
    const session = await sessionFrom(core, given);
    const [text = ''] = capturePrompt(core, session).parts;
    print(options, { session, prompt: text }, () => [inertLines(text)]);
  });

async function replyFrom(core: Core, session: string, file: string) {
  const { checkReply } = await import('../core/records/take-reply.ts');
  let text: string;
  try {
    text = file === '-' ? legacyHookDecode(await buffer(process.stdin)) : readText(file);
  } catch (error) {
    throw new Error(`Cannot read ${file}: ${reasonOf(error)}.`);
  }
  return checkReply(core, session, text);
}

/** What the model found is saved as it is checked, so only what was dropped is left to tell. */
async function modelReading(core: Core, session: string) {
  const { readNow } = await import('../core/models/read-now.ts');
  const interrupted = new AbortController();
  process.once('SIGINT', () => interrupted.abort());
  const dropped = await readNow(core, session, { env: process.env, signal: interrupted.signal, tell: warn });
  return { captured: undefined, dropped };
}

function readBackLine(entries: readonly unknown[]): string {
  const statuses = Map.groupBy(entries, (entry) => (entry as Entry | null)?.status ?? 'open');
  const counts = Array.from(statuses, ([status, { length }]) => `${length} ${status}`).join(', ');
  return `Read back ${countOf(entries.length, 'item')}${counts && `: ${counts}`}.`;
}

export async function capture(
  setup: Setup,
  given: string | undefined,
  options: Format & { audit?: boolean; reply?: string; model?: boolean },
) {
  let listed: object | undefined;
  let isSaved = false;
  try {
    await caughtUp(setup, async (core) => {
      const session = await sessionFrom(core, given);
      const { captured, dropped = [] } = options.model
        ? await modelReading(core, session)
        : options.reply === undefined
          ? {}
          : await replyFrom(core, session, options.reply);
      const review = reviewOf(core, session, captured);
      listed = { ...review, dropped };
      if (!options.json) {
        const drops = dropped.map(({ position, title, reason }) =>
          inert(`Dropped item ${position} of the reply${title && ` ("${title}")`}: ${reason}.`),
        );
        printLines([...reviewLines(review, options.audit), ...drops, ...(drops.length > 0 ? [''] : [])]);
      }
      const { path, record } = saveCapture(core, session, { captured });
      isSaved = true;
      print(options, { ...listed, persisted: path }, () =>
        [
          readBackLine(record.incompleteItems),
          `PERSISTED: ${path}`,
          'Review, approve, or dismiss each item there.',
          'Decide in the app, or with "loose-ends approve ID": the record follows. "loose-ends list" shows the ids.',
        ].map(inert),
      );
    });
  } catch (error) {
    const cause = messageOf(error).replace(/\.$/, '');
    if (isSaved) throw error;
    if (options.json) printJson({ ...listed, persisted: null, error: `NOT PERSISTED — ${cause}.` });
    else printLines([inert(`NOT PERSISTED — ${cause}.${listed ? ' Items printed above but not saved.' : ''}`)]);
    throw error;
  }
}
