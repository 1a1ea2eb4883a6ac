import { countOf } from '../../shared/wording.ts';
import { type Core, withCore } from '../core/core.ts';
import { claudeFolderOf } from '../core/plugin/installed.ts';
import { refreshPlugin } from '../core/plugin/refresh.ts';
import { followLinks } from '../core/task-trees/links.ts';
import { warn } from './output.ts';

/** What `main.ts` knows and the lazily loaded commands do not. */
export interface Setup {
  workerScript: URL;
  sample?: boolean;
}

function showProgress({ indexer }: Core): void {
  const progress = indexer.progress();
  if (progress) process.stderr.write(`\r\x1b[KReading sessions: ${progress.done} of ${progress.total}`);
}

/** Runs `work` once the store has all that the transcripts say. `quiet` is for commands that list the trouble themselves. */
export function caughtUp(setup: Setup, work: (core: Core) => unknown, { quiet = false } = {}): Promise<void> {
  return withCore({ ...setup, env: process.env }, async (core) => {
    const { isTTY } = process.stderr;
    const readAny = await core.indexer.catchUp(isTTY ? () => showProgress(core) : undefined);
    if (isTTY && readAny) process.stderr.write('\r\x1b[K');
    await followLinks(core);
    await refreshPlugin(claudeFolderOf(process.env), core.store.folder);
    await work(core);
    if (quiet) return;
    for (const notice of core.notices()) warn(notice);
    const { length } = core.indexer.report().skipped;
    if (length > 0) warn(`${countOf(length, 'file')} could not be read. "loose-ends doctor" says which, and why.`);
  });
}
