import type { IntentItem, Review } from '../../shared/capture.ts';
import { countOf } from '../../shared/wording.ts';
import { quoteLine } from '../core/records/entries.ts';
import { inert } from './output.ts';

export const briefLines = ({ priority, title, intent }: IntentItem): string[] => [
  `[${priority}] ${title}`,
  intent.doneMeans,
];

function auditLines(item: IntentItem, nth: number, all: readonly IntentItem[]): string[] {
  const { intent } = item;
  const fields = [
    quoteLine(item),
    `IntentTitle: ${item.title}`,
    intent.doneMeans,
    `Intent: ${intent.intent ?? item.title}`,
    `Evidence: ${intent.evidence ?? 'none'}`,
    `Status: ${intent.taskStatus ?? (item.kind === 'task' ? 'unfinished' : 'no_task')}`,
    `Priority: ${item.priority}/100`,
    `What's missing: ${intent.whatsMissing}`,
    `Risks: ${intent.risks ?? 'none'}`,
    `RiskAbatement: ${intent.riskAbatement ?? 'none'}`,
    ...(intent.intentStatement ? [`IntentStatement: ${intent.intentStatement}`] : []),
    ...(intent.reasoning ? [`Reasoning: ${intent.reasoning}`] : []),
    `Item: ${item.id} (${item.kind}, ${item.status}, from ${{ rules: 'the transcript', model: 'a model', import: 'an import' }[intent.source]})`,
  ];
  return [`INCOMPLETE TASK ${nth + 1}/${all.length}:`, ...fields.map((field) => `  ${field}`)];
}

export function reviewLines({ items, unconfirmed, decided, modelReadAt }: Review, audit = false): string[] {
  const blocks = [
    ...(items.length > 0 ? items.map(audit ? auditLines : briefLines) : [['Nothing was found open.']]),
    ...(unconfirmed.length > 0
      ? [
          [
            '## Done, unconfirmed',
            'Files were edited for these. No check has passed since, and you have not confirmed them.',
          ],
        ]
      : []),
    ...unconfirmed.map((item) => [`- ${item.title} (${item.id.slice(0, 8)})`, `  ${item.intent.doneMeans}`]),
    ...(decided.length > 0
      ? [[`Not listed: ${countOf(decided.length, 'item')} that you completed or dismissed.`]]
      : []),
    ...(modelReadAt
      ? []
      : [['No model was used, so implicit intent was not looked for. "capture --prompt" prints the task for one.']]),
  ];
  return ['## INCOMPLETE_TASKS', ...blocks.flatMap((block) => ['', ...block]), ''].map(inert);
}
