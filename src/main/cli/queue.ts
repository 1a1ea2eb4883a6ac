import type { QueueItem } from '../../shared/capture.ts';
import { countOf } from '../../shared/wording.ts';
import { projectOf } from '../core/projects.ts';
import { quoteLine } from '../core/records/entries.ts';
import { briefLines } from './capture-lines.ts';
import { caughtUp, type Setup } from './caught-up.ts';
import { type Format, inert, print } from './output.ts';

function linesOf(item: QueueItem): string[] {
  const { intent, context, line } = item;
  const facts = {
    Intent: intent.intent,
    "What's missing": intent.whatsMissing,
    Risks: intent.risks,
    'Risk abatement': intent.riskAbatement,
    Session: [context.sessionTitle, context.branch, context.folder ?? item.project].filter(Boolean).join(' · '),
    Transcript: context.transcript && context.transcript + (line ? `:${line}` : ''),
    Record: context.record,
    'When it is done': `loose-ends complete ${item.id.slice(0, 8)}`,
  };
  const known = Object.entries(facts).filter(([, value]) => value && value !== 'none');
  return [...briefLines(item), `  ${quoteLine(item)}`, ...known.map(([name, value]) => `  ${name}: ${value}`), ''];
}

export const queue = (setup: Setup, options: Format & { all?: boolean }) =>
  caughtUp(setup, ({ operations }) => {
    const project = options.all ? undefined : projectOf(process.cwd());
    const { items } = operations.queue({ project });
    const empty = `Nothing is approved${project ? ` in ${project}` : ''}. "loose-ends approve ID" puts an item here.`;
    print(options, { items }, () =>
      [...items.flatMap(linesOf), items.length > 0 ? countOf(items.length, 'approved item') : empty].map(inert),
    );
  });
