import type { SummaryParts } from '../agent.ts';
import { asText } from '../fields.ts';
import type { Journal } from './journal.ts';
import { type Payload, textsOf } from './rows.ts';
import { hear } from './spoken.ts';

const PREAMBLE = /^Another language model started to solve this problem.*\n?/;
/** The client asks for no fixed sections, so any Markdown heading, bold line or short label starts one. */
const HEADING = /^(?:#{1,6} (.{1,80})|\*\*([^*\n]{1,80})\*\*:?|([A-Z][^:\n]{1,40}):)[ \t\r]{0,8}$/gm;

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

export function readSummary(body: string): SummaryParts {
  const headings = [...body.matchAll(HEADING)];
  const sections = (name: RegExp) =>
    headings
      .flatMap(({ 0: line, index }, at) =>
        name.test(line) ? body.slice(index + line.length, headings[at + 1]?.index) : [],
      )
      .join('\n');
  return {
    body,
    pending: sections(/^(?!.*next step).*\b(?:remain|pending|outstanding|to ?do\b)/i),
    nextStep: sections(/next step/i),
    personsMessages: '',
  };
}
