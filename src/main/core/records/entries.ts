import type { IntentItem } from '../../../shared/capture.ts';
import type { ItemStatus } from '../../../shared/items.ts';
import { scalarText } from '../nesting.ts';

/** An element of a record's `incompleteItems`. Other programs write these too, with keys of their own. */
export interface Entry extends Record<string, unknown> {
  looseEndsId?: string;
  /** Set on an imported entry, whose text stays as it came: what tells it when the same record is imported again. */
  importedAs?: string;
  /** It came in the words of alignment-harness's own commands, and keeps to them. */
  dialect?: 'commands';
}

const WORDS: Record<ItemStatus, [commands: string, ...others: string[]]> = {
  pending: ['open', 'proposed', 'actionable'],
  approved: ['approved', 'in-progress', 'in_progress'],
  completed: ['done', 'implemented'],
  dismissed: ['dropped', 'rejected'],
};

/** What a status of either dialect means. */
export function statusNamed(word: unknown): ItemStatus | undefined {
  const name = scalarText(word).trim().toLowerCase();
  return (Object.keys(WORDS) as ItemStatus[]).find((status) => status === name || WORDS[status].includes(name));
}

/** The quote with whose it is. Only words that were found in the transcript are given as the person's. */
export function quoteLine({ kind, quote, intent }: IntentItem): string {
  if (quote) return `${kind === 'request' || kind === 'rule' ? 'They' : 'The agent'} said: "${quote}"`;
  return intent.uncheckedQuote
    ? `Not checked against a transcript: "${intent.uncheckedQuote}"`
    : 'No quote was recorded.';
}

function contentOf(item: IntentItem): string {
  const { intent = item.title, evidence = 'none', whatsMissing, risks = 'none', riskAbatement = 'none' } = item.intent;
  const facts = `Evidence: ${evidence}\nWhat is missing: ${whatsMissing}\nRisks: ${risks}\nRisk Abatement: ${riskAbatement}`;
  return `${quoteLine(item)}\n\nIntent: ${intent}\n\n${facts}`;
}

/** An item's entry, over what the record had for it. */
export function entryFor(item: IntentItem, before: Entry = {}): Entry {
  const { title, status, priority, intent } = item;
  const word = before.dialect ? WORDS[status][0] : status;
  const described = {
    intentStatement:
      intent.intentStatement ?? `When the person comes back to this, they experience it as settled: ${title}`,
    content: contentOf(item),
  };
  return {
    ...before,
    title,
    text: (before.importedAs && before.title === title && before.text) || title,
    status: statusNamed(before.status) === status ? before.status : word,
    priority,
    ...described,
    ...(before.importedAs && {
      intentStatement: before.intentStatement ?? described.intentStatement,
      content: before.content ?? described.content,
    }),
    doneMeans: intent.doneMeans,
    reasoning: intent.reasoning ?? before.reasoning,
    looseEndsId: item.id,
    quoteChecked: item.quote !== '',
    stillOpen: item.open,
  };
}
