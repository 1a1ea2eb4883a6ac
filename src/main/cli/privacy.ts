import { resolve } from 'node:path';
import type { Exclusion, Forgettable } from '../../shared/privacy.ts';
import { countOf, ERASING, TRANSCRIPTS_STAY } from '../../shared/wording.ts';
import { type Core, withCore } from '../core/core.ts';
import { dataFolderOf } from '../core/data-folder.ts';
import { projectOf } from '../core/projects.ts';
import { identify } from '../core/transcripts/agents.ts';
import { caughtUp, type Setup } from './caught-up.ts';
import { typedPath } from './handoff-input.ts';
import { type Format, inert, print } from './output.ts';

/** Catching up first would store the very sessions that are to be kept out. */
const withoutReading = (setup: Setup, work: (core: Core) => Promise<void>) =>
  withCore({ ...setup, env: process.env }, work);

/** A Windows path stays as it is, since WSL sees sessions that ran there. */
const folderFrom = (given: string) => (/^[a-z]:[\\/]/i.test(given) ? given : resolve(typedPath(given)));

const say = (options: Format, value: unknown, lines: (string | false)[]) =>
  print(options, value, () => lines.flatMap((line) => (line ? inert(line) : [])));

const storedLine = ({ stored }: Exclusion) =>
  stored > 0 && `  Stored already: ${countOf(stored, 'session')}. "loose-ends forget --folder DIR" removes them.`;

export const exclude = (setup: Setup, given: string | undefined, options: Format) =>
  withoutReading(setup, async ({ operations }) => {
    if (given === undefined) {
      const excluded = await operations['folders.excluded']();
      const lines = excluded.flatMap((it) => [it.folder, storedLine(it)]);
      return say(options, { excluded }, excluded.length > 0 ? lines : ['No folder is excluded.']);
    }
    const added = await operations['folders.exclude']({ folder: folderFrom(given) });
    say(options, { excluded: [added] }, [
      `Excluded ${added.folder}. Sessions that run in it or under it are not stored.`,
      !added.exists && '  There is no such folder now, so check the spelling.',
      storedLine(added),
    ]);
  });

export const include = (setup: Setup, given: string, options: Format) =>
  withoutReading(setup, async ({ operations }) => {
    const folder = folderFrom(given);
    await operations['folders.include']({ folder });
    say(options, { folder }, [`${folder} is no longer excluded.`]);
  });

interface ForgetOptions extends Format {
  project?: string;
  folder?: string;
  yes?: boolean;
}

function targetOf(session = '', { project, folder }: ForgetOptions): Forgettable {
  if (project) return { kind: 'project', id: projectOf(folderFrom(project)) };
  if (folder) return { kind: 'folder', id: folderFrom(folder) };
  return { kind: 'session', id: /[\\/]|\.jsonl$/.test(session) ? identify(typedPath(session)).session : session };
}

export const forget = (setup: Setup, session: string | undefined, options: ForgetOptions) =>
  caughtUp(setup, async ({ operations }) => {
    const target = targetOf(session, options);
    const { sessions, damagedCopies } = await operations['data.forgetting'](target);
    if (sessions.length === 0) throw new Error(`No session of ${target.id} is stored.`);
    const what =
      target.kind === 'session' ? `session ${sessions[0]}` : `${countOf(sessions.length, 'session')} of ${target.id}`;
    const copies =
      damagedCopies.length > 0 ? `, and ${countOf(damagedCopies.length, 'file')} that a repair set aside` : '';
    if (!options.yes) throw new Error(`Nothing was forgotten. Add --yes to forget ${what} for good${copies}.`);
    say(options, await operations['data.forget'](target), [
      `Forgot ${what}${copies}.`,
      TRANSCRIPTS_STAY,
      target.kind !== 'session' &&
        'New sessions there are read, unless the folder is excluded: "loose-ends exclude DIR".',
    ]);
  });

export const exportAll = (setup: Setup, given: string, options: Format) =>
  caughtUp(setup, async ({ operations }) => {
    const exported = await operations['data.export']({ path: resolve(typedPath(given)) });
    say(options, exported, [`Exported ${countOf(exported.sessions, 'session')} to ${exported.path}`]);
  });

export async function erase(setup: Setup, options: Format & { yes?: boolean }): Promise<void> {
  const folder = dataFolderOf(process.env);
  if (!options.yes) throw new Error(`Nothing was erased. Add --yes to erase all that Loose Ends keeps in ${folder}.`);
  await withoutReading(setup, ({ operations }) => operations['data.erase']());
  const left = (await import('../core/privacy/erase.ts')).removeErased(folder);
  say(options, { folder, left }, [
    `Erased what Loose Ends kept in ${folder}. If the app is running, it quits.`,
    TRANSCRIPTS_STAY,
    ERASING,
    left.length > 0 && `Left there (emptied, still in use, or not ours): ${left.join(', ')}`,
  ]);
}
