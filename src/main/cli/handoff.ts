import { statSync } from 'node:fs';
import { join } from 'node:path';
import type { Fills, Handoff } from '../../shared/handoffs.ts';
import { HANDOFF_HOLDS } from '../../shared/wording.ts';
import type { Core } from '../core/core.ts';
import { composeHandoff } from '../core/handoffs/compose/compose.ts';
import { caughtUp, type Setup } from './caught-up.ts';
import { type Format, inert, print, warn } from './output.ts';
import { sessionFrom } from './sessions.ts';

interface Options extends Format {
  block?: boolean;
  out?: string;
  force?: boolean;
  fill?: Fills;
}

async function save({ store }: Core, handoff: Handoff, out: string, options: Options): Promise<void> {
  const [{ saveHandoff }, { FILE_NAME }, { typedPath }] = await Promise.all([
    import('../core/handoffs/save.ts'),
    import('../core/handoffs/target.ts'),
    import('./handoff-input.ts'),
  ]);
  const given = typedPath(out);
  const path = statSync(given, { throwIfNoEntry: false })?.isDirectory() ? join(given, FILE_NAME) : given;
  const outcome = await saveHandoff(store.state, { ...handoff, path, force: options.force, edited: !!options.fill });
  print(options, { ...handoff, ...outcome }, () =>
    (outcome.saved ? [`Saved ${outcome.path}`] : outcome.difference).map(inert),
  );
  if (!outcome.saved) {
    throw new Error(`Nothing was saved: ${outcome.path} holds ${HANDOFF_HOLDS[outcome.holds]}. --force replaces it.`);
  }
}

export const handoff = (setup: Setup, given: string | undefined, options: Options) =>
  caughtUp(setup, async (core) => {
    const { block, out, fill, json } = options;
    const handoff = await composeHandoff(core, await sessionFrom(core, given), block ? 'block' : 'page', {
      fills: fill,
    });
    if (out !== undefined && out !== '-') await save(core, handoff, out, options);
    else print(options, handoff, () => handoff.text.trimEnd().split('\n').map(inert));
    if (handoff.unfilled.length > 0 && !json) {
      warn(
        `The transcript has nothing for ${handoff.unfilled.map((field) => `"${field}"`).join(', ')}. Add your own words with --fill FIELD=TEXT.`,
      );
    }
  });
