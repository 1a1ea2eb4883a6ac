import { clipBetweenWords } from '../clip.ts';
import { type MachineEvent, PASTE_END, PASTE_START, type PersonEvent, type TranscriptEvent } from '../events.ts';
import { tagContent, type Unplaced } from '../fields.ts';
import { blocksOf, type Content, textsOf } from './rows.ts';

type Heard = Unplaced<TranscriptEvent>;

const WRAPPER =
  /<(loose-ends|system[-_]reminder|system[-_]instruction|ide_opened_file|ide_selection|ide_diagnostics)>/g;
const PASTE_TAG = /<(\/?)pasted_content id="[^"]*">/g;
const COMMAND_OUTPUT = /^<(?:local-command-(?:stdout|stderr|caveat)|bash-(?:stdout|stderr)|bash-notification)>/;
const CLIENT_TEXT =
  /^(?:<(?:user-prompt-submit-hook|session-start-hook|post-tool-use-hook|scheduled-task|tick|<autonomous-loop)\b|Stop hook feedback:|Caveat: The messages below)/;
const TEAMMATE = /^(?:Another Claude session sent a message:\s*)?<(?:teammate|cross-session|agent)-message\b/;
const OPENING_LENGTH = 120;

/** Cuts out the elements that the client, editors and our own hooks put around the person's words. */
function withoutWrappers(text: string): string {
  let kept = '';
  let from = 0;
  const neverClosed = new Set<string>();
  for (const { 1: tag = '', index } of text.matchAll(WRAPPER)) {
    if (index < from || neverClosed.has(tag)) continue;
    const end = text.indexOf(`</${tag}>`, index);
    if (end === -1) neverClosed.add(tag);
    else [kept, from] = [kept + text.slice(from, index), end + tag.length + 3];
  }
  return (kept + text.slice(from)).trim();
}

function machine(source: MachineEvent['source'], text = ''): Heard {
  return { kind: 'machine', source, text: clipBetweenWords(text, OPENING_LENGTH) };
}

/** A background task's report also settles the call that started it. */
function backgroundReport(text: string): Heard[] {
  const callId = tagContent(text, 'tool-use-id');
  const status = tagContent(text, 'status');
  if (!callId || !status) return [machine('background')];
  const failed = status === 'failed' || /exit code [1-9]/.test(tagContent(text, 'summary') ?? '');
  const outcome = failed ? 'failed' : status === 'completed' ? 'ok' : 'interrupted';
  return [machine('background'), { kind: 'result', callId, outcome, subagent: tagContent(text, 'task-id'), text: '' }];
}

function command(text: string): Heard {
  const name = (tagContent(text, 'command-name') ?? tagContent(text, 'command-message') ?? '').replace(/^\/?/, '/');
  // Skills and prompt files are logged message first, the client's own commands name first.
  const via = text.startsWith('<command-message>') ? 'command' : 'built-in';
  return { kind: 'person', via, text: `${name} ${tagContent(text, 'command-args') ?? ''}`.trim() };
}

export interface Provenance {
  via: PersonEvent['via'];
  /** The row says that no person wrote it. */
  fromMachine: boolean;
}

/**
 * The one decision on "did the person type this", for prompts, queued messages and attachments alike.
 * Returns their words without the wrapping, or what the machine text means.
 */
export function hear(content: Content | undefined, { via, fromMachine }: Provenance): Heard[] {
  const text = textsOf(content).map(withoutWrappers).filter(Boolean).join('\n\n');
  if (text.startsWith('<task-notification>')) return backgroundReport(text);
  if (TEAMMATE.test(text)) return [machine('teammate')];
  if (text.startsWith('[Request interrupted by user')) return [{ kind: 'interrupt', text: '' }];
  if (COMMAND_OUTPUT.test(text)) return [];
  if (fromMachine || CLIENT_TEXT.test(text)) return text ? [machine('client', text)] : [];
  if (/^<command-(?:name|message)>/.test(text)) return [command(text)];
  if (text.startsWith('<bash-input>'))
    return [{ kind: 'person', via: 'shell', text: tagContent(text, 'bash-input') ?? '' }];
  if (!text && !blocksOf(content).some((block) => block.type === 'image')) return [];
  return [{ kind: 'person', via, text: text.replace(PASTE_TAG, (_, closing) => (closing ? PASTE_END : PASTE_START)) }];
}
