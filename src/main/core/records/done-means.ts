import type { IntentItem } from '../../../shared/capture.ts';
import type { Item } from '../../../shared/items.ts';
import { singleSpaced } from '../../../shared/wording.ts';

type Worded = Pick<Item, 'kind' | 'quote' | 'title' | 'type' | 'unconfirmed'>;

const LONGEST_QUOTE = 240;

/** "Done means: …", with the label once however the text came. */
export const labelled = (text: string): string =>
  `Done means: ${text.replace(/^(?:[\s*_]{0,4}done means\b[\s*_:]{0,6}){1,2}/i, '').trim()}`;

function outcomeOf({ kind, type, unconfirmed }: Worded): string {
  if (kind === 'question') return 'I have answered this, and the agent has acted on my answer';
  if (kind === 'leftover') return 'what the agent left is dealt with';
  if (kind === 'task') return "this entry of the agent's list is finished";
  if (kind === 'claim') return 'a run that I can see backs what the agent said';
  if (kind === 'rule') return 'the agent knows my rule again';
  if (unconfirmed) return 'I have seen this work, not only the code for it';
  if (type === 'question') return 'I have an answer to what I asked';
  return !type || type === 'explicit_request' ? 'I have what I asked for' : 'what I raised is dealt with';
}

/** With no model, the outcome cannot be put in other words, so this points at the words there are and adds none. */
export function doneMeansOf(item: Worded): string {
  if (!item.quote) return labelled(`this is dealt with: ${item.title}`);
  // "Want me to do that?" says nothing alone, and a question's title does.
  if (item.kind === 'question') return labelled(`${outcomeOf(item)}: ${item.title}`);
  const words = singleSpaced(item.quote);
  const shown =
    words.length > LONGEST_QUOTE ? `${words.slice(0, LONGEST_QUOTE).replace(/ \S{0,30}$|\p{Cs}$/u, '')} …` : words;
  return labelled(`${outcomeOf(item)}: "${shown}"`);
}

export const withIntent = (item: Item): IntentItem => ({
  ...item,
  intent: { whatsMissing: item.why, ...(item.intent ?? { source: 'rules', doneMeans: doneMeansOf(item) }) },
});
