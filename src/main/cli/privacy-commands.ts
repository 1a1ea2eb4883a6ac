import type { Command } from 'commander';
import type { Setup } from './caught-up.ts';

const privacy = () => import('./privacy.ts');

export function addPrivacyCommands(command: (name: string, summary: string) => Command, setup: Setup): void {
  command('exclude', 'never store sessions that run in a folder; with none, list the excluded folders')
    .argument('[dir]')
    .action(async (folder, options) => (await privacy()).exclude(setup, folder, options));

  command('include', "read an excluded folder's sessions again")
    .argument('<dir>')
    .action(async (folder, options) => (await privacy()).include(setup, folder, options));

  command('forget', 'remove sessions from Loose Ends for good; their transcripts are not touched')
    .argument('[session]', "an id, a unique prefix or a transcript's path")
    .option('--project <dir>', "every session so far of that folder's project")
    .option('--folder <dir>', 'every session so far that ran in that folder or under it')
    .option('--yes', 'do it; this cannot be undone')
    .action(async (session, options, self: Command) => {
      if ([session, options.project, options.folder].filter(Boolean).length !== 1)
        self.error('error: name one thing to forget: a session, --project or --folder');
      await (await privacy()).forget(setup, session, options);
    });

  command('export', 'write everything that is stored to a new JSON Lines file')
    .argument('<file>')
    .action(async (file, options) => (await privacy()).exportAll(setup, file, options));

  command('erase', 'remove everything that is stored; transcripts are not touched')
    .option('--yes', 'do it; this cannot be undone')
    .action(async (options) => (await privacy()).erase(setup, options));
}
