import type { ItemStatus } from '../../shared/items.ts';
import { countOf } from '../../shared/wording.ts';
import { projectOf } from '../core/projects.ts';
import { caughtUp, type Setup } from './caught-up.ts';
import { itemLine, itemLines, sessionLine } from './lines.ts';
import { dim, type Format, inert, print } from './output.ts';

export const list = (setup: Setup, options: Format & { all?: boolean; maybe?: boolean }) =>
  caughtUp(setup, ({ operations, indexer, sources }) => {
    const project = options.all ? undefined : projectOf(process.cwd());
    const { items, sessions } = operations['items.list']({ shelf: options.maybe ? 'maybe' : 'open', project });

    print(options, { items }, () => {
      if (items.length === 0) {
        const { sessions: indexed } = indexer.report();
        const folders = sources()
          .map((source) => source.folder)
          .join(', ');
        if (indexed === 0) return [inert(`No sessions were found in ${folders}.`)];
        if (!project) return [`Nothing is open in ${countOf(indexed, 'session')}.`];
        return [inert(`Nothing is open in ${project}. "loose-ends list --all" looks at every project.`)];
      }
      const byId = new Map(sessions.map((session) => [session.id, session]));
      const groups = [...Map.groupBy(items, (item) => item.session)].flatMap(([id, own]) => {
        const session = byId.get(id);
        return [
          session ? sessionLine(session) : dim(`Session ${id}, no longer indexed`),
          ...own.flatMap(itemLines),
          '',
        ];
      });
      return [...groups, dim(countOf(items.length, options.maybe ? 'doubtful item' : 'open item'))];
    });
  });

export const decide = (setup: Setup, ids: string[], status: ItemStatus, options: Format) =>
  caughtUp(setup, ({ operations }) => {
    const { items } = operations['items.decide']({ ids, status });
    print(options, { items }, () => items.map(itemLine));
  });

export const prioritise = (setup: Setup, id: string, priority: number, options: Format) =>
  caughtUp(setup, ({ operations }) => {
    const item = operations['items.prioritise']({ id, priority });
    print(options, { items: [item] }, () => [`${itemLine(item)} ${dim(`(priority ${item.priority})`)}`]);
  });
