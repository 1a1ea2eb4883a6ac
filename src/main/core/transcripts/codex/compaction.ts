import { asText } from '../fields.ts';
import type { Journal } from './journal.ts';
import { type Payload, textsOf } from './rows.ts';
import { hear } from './spoken.ts';

const PREAMBLE = /^Another language model started to solve this problem.*\n?/;

/** With OpenAI's own service the summary is encrypted, and its event has no text. */
export function readCompaction(journal: Journal, { message, replacement_history: history }: Payload): void {
  const kept = (history ?? []).flatMap(({ role, content }) => {
    const texts = role === 'user' || role === 'assistant' ? textsOf(content) : [];
    return [...new Set([...texts, texts.join('')])].flatMap((text) => hear(text, 'prompt').map((heard) => heard.text));
  });
  const { turn, attributed } = journal.cursor;
  // Older clients write the same rows for `/compact` as for a compaction just before a prompt.
  const trigger = turn === 'under-way' || attributed ? 'auto' : attributed === false ? 'manual' : undefined;
  journal.add({ kind: 'compaction', text: '', trigger, preserved: journal.keysOf(kept.filter(Boolean)) });
  journal.add({ kind: 'summary', text: asText(message).replace(PREAMBLE, '').trim() });
}
