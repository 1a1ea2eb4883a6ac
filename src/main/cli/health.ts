import { countOf } from '../../shared/wording.ts';
import { caughtUp, type Setup } from './caught-up.ts';
import { troubleLines } from './lines.ts';
import { bold, type Format, inert, print, warn } from './output.ts';

export const index = (setup: Setup, options: Format) =>
  caughtUp(
    setup,
    ({ indexer, notices }) => {
      const report = indexer.report();
      print(options, report, () => [`${countOf(report.sessions, 'session')} indexed.`, ...troubleLines(report)]);
      for (const notice of notices()) warn(notice);
    },
    { quiet: true },
  );

export const doctor = (setup: Setup, options: Format) =>
  caughtUp(
    setup,
    ({ operations }) => {
      const health = operations.health();
      const settings = operations['settings.get']();
      const section = (heading: string, lines: string[]) => [
        bold(heading),
        ...lines.map((line) => `  ${inert(line)}`),
        '',
      ];
      const trouble = [...troubleLines(health), ...health.notices];
      print(options, { ...health, settings }, () => [
        ...section('Found', [
          ...health.sources.map(
            ({ agent, folder, exists, transcripts }) =>
              `${agent}, ${folder}: ${exists ? countOf(transcripts, 'transcript') : 'no such folder'}`,
          ),
          `${countOf(health.sessions, 'session')} indexed: ${health.running} running, ${health.outlived} with the transcript deleted`,
        ]),
        ...section('Problems', trouble.length > 0 ? trouble : ['None']),
        ...section('Switched on', [
          `Notifications: ${settings.notifications ? 'on' : 'off'}`,
          `Muted projects: ${settings.mutedProjects.join(', ') || 'none'}`,
          `Popover shortcut: ${settings.shortcut || 'none'}`,
        ]),
        inert(`Data folder: ${health.dataFolder}`),
      ]);
    },
    { quiet: true },
  );
