import type { ResultEvent } from '../events.ts';
import { asText } from '../fields.ts';
import { processName } from './calls.ts';
import { objectIn } from './rows.ts';

/** What a tool's output says of the process behind it. */
export interface Report {
  output?: string;
  exit?: 'ok' | 'failed';
  /** The name of the process, if it is still running. */
  running?: string;
  /** Why nothing ran to an end. */
  stopped?: Extract<ResultEvent['outcome'], 'refused' | 'blocked' | 'interrupted' | 'failed'>;
}

const HEADER_LENGTH = 300;
const HEADER = /^(?:Chunk ID|Wall time|Exit code):/;
const OUTPUT_MARK = /^Output:\n?/m;
const STOPS: [RegExp, Report['stopped']][] = [
  [/^(?:Wall time: .{0,30}\n)?aborted\b|^.{0,40}was cancelled/, 'interrupted'],
  [/^.{0,260}rejected by (?:the )?user/i, 'refused'],
  [/^(?:\w+ failed for `|failed to parse|unsupported |\w+ is (?:unavailable|not )|.{0,60}blocked by)/i, 'blocked'],
  [/^(?:apply_patch verification failed|patch rejected|\w+ failed:|execution error|update_plan is a )/, 'failed'],
];

export function exitOf(code: unknown): Report['exit'] {
  if (typeof code !== 'number' && typeof code !== 'string') return undefined;
  return Number(code) === 0 ? 'ok' : 'failed';
}

/** Reads the envelope around a command's output: a JSON object, or lines of a header. Null if there is none. */
export function envelopeIn(text: string): Report | null {
  const { output, exit_code: code, session_id: process, metadata } = objectIn(text);
  const exit = exitOf(code ?? Object(metadata).exit_code);
  if (typeof output === 'string' && (exit || process))
    return { output, exit, running: exit ? undefined : processName(process) };

  const mark = HEADER.test(text) ? OUTPUT_MARK.exec(text.slice(0, HEADER_LENGTH)) : null;
  if (!mark) return null;
  const header = text.slice(0, mark.index);
  const id = /^Process running with session ID (\d+)/m.exec(header)?.[1];
  return {
    output: text.slice(mark.index + mark[0].length),
    exit: exitOf(/^(?:Process exited with code|Exit code:) (-?\d+)/m.exec(header)?.[1]),
    running: id && processName(id),
  };
}

/** The output of a tool that was called directly. */
export function reportIn(text: unknown): Report {
  const opening = asText(text).slice(0, HEADER_LENGTH);
  return envelopeIn(asText(text)) ?? { stopped: STOPS.find(([pattern]) => pattern.test(opening))?.[1] };
}
