import { countOf, PLUGIN_STATES } from '../../shared/wording.ts';
import { modelStatus } from '../core/models/status.ts';
import { caughtUp, type Setup } from './caught-up.ts';
import { troubleLines } from './lines.ts';
import { modelLines } from './model-lines.ts';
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
    async (core) => {
      const { operations } = core;
      const plugin = { ...(await operations['plugin.status']()), waiting: operations['outbox.list']().length };
      const models = modelStatus(core);
      const health = operations.health();
      const settings = operations['settings.get']();
      const section = (heading: string, lines: string[]) => [
        bold(heading),
        ...lines.map((line) => `  ${inert(line)}`),
        '',
      ];
      const trouble = [
        ...troubleLines(health),
        ...health.notices,
        ...(plugin.problem ? [`The plugin is not working. ${plugin.problem}`] : []),
      ];
      print(options, { ...health, plugin, models, settings }, () => [
        ...section('Found', [
          ...health.sources.map(
            ({ agent, folder, added, exists, transcripts }) =>
              `${agent}, ${folder}: ${exists ? countOf(transcripts, 'transcript') : added ? 'no such folder' : 'not in use (no such folder)'}`,
          ),
          `${countOf(health.sessions, 'session')} indexed: ${health.running} running, ${health.outlived} with the transcript deleted`,
          ...(health.excluded > 0
            ? [`${countOf(health.excluded, 'session')} excluded ("loose-ends exclude" lists the folders)`]
            : []),
          ...(health.forgotten > 0 ? [`${countOf(health.forgotten, 'session')} forgotten`] : []),
        ]),
        ...section('Problems', trouble.length > 0 ? trouble : ['None']),
        ...section('Switched on', [
          `Claude Code plugin: ${PLUGIN_STATES[plugin.state].toLowerCase()} (${plugin.folder})`,
          ...(plugin.waiting > 0 ? [`Waiting for a next prompt: ${countOf(plugin.waiting, 'message')}`] : []),
          `Notifications: ${settings.notifications ? 'on' : 'off'}`,
          `Muted projects: ${settings.mutedProjects.join(', ') || 'none'}`,
          `Popover shortcut: ${settings.shortcut || 'none'}`,
        ]),
        ...section('Models', modelLines(settings.models, models)),
        inert(`Data folder: ${health.dataFolder}`),
      ]);
    },
    { quiet: true },
  );
