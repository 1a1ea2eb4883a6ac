import type { Receipt } from './receipts.ts';

/** Loading the locale data for `toLocaleString` is a tenth of a command's time. */
export const number = (count: number): string => String(count).replace(/(?<=^\d+)(?=(?:\d{3})+(?!\d))/g, ',');

export const countOf = (count: number, noun: string): string => `${number(count)} ${noun}${count === 1 ? '' : 's'}`;

/** "2 failed, 40 passed", "passed (a partial run)" */
export function resultOf({ result, passed, failed, subset }: Receipt): string {
  const counts = [failed && `${number(failed)} failed`, passed && `${number(passed)} passed`]
    .filter(Boolean)
    .join(', ');
  const outcome = counts || (result === 'unknown' ? 'not shown' : result);
  return subset ? `${outcome} (a partial run)` : outcome;
}

export const STATES = { working: 'Working', waiting: 'Waiting on you', idle: 'Idle', ended: 'Ended' };

/** What has become of words that a summary left out. */
export const FATES = { open: undefined, waiting: 'Waiting', 'put-back': 'Put back', settled: 'Settled since' };

/** Whose text stands in the way of a handoff. */
export const HANDOFF_HOLDS = {
  'other-text': 'text that Loose Ends did not write',
  'other-session': 'another session’s handoff',
  edits: 'edits made by hand',
};

export const triggerWords = (trigger: 'manual' | 'auto' | null): string =>
  trigger ? `Compacted ${trigger === 'manual' ? 'by you' : 'automatically'}` : 'Compacted';

const MINUTES_IN = [
  ['y', 365 * 1440],
  ['mo', 30 * 1440],
  ['d', 1440],
  ['h', 60],
  ['m', 1],
] as const;

export function ageOf(at: number, now: number): string {
  const minutes = (now - at) / 60_000;
  const unit = MINUTES_IN.find(([, size]) => minutes >= size);
  return unit ? `${Math.floor(minutes / unit[1])}${unit[0]}` : 'now';
}

/** A time from a task file, or 0. One with no zone is UTC, like all others there. */
export const instantOf = (time: string): number =>
  Date.parse(/[T ]\d\d:\d\d(?::\d\d(?:\.\d+)?)?$/.test(time) ? `${time}Z` : time) || 0;

export function agoOf(at: number, now: number): string {
  const age = ageOf(at, now);
  return age === 'now' ? 'just now' : `${age} ago`;
}

export const PLUGIN_STATES = { missing: 'Not installed', working: 'Installed', broken: 'Installed, but not working' };

/** When the plugin's hooks run, and what each hands to the agent. */
export const PLUGIN_HOOKS = [
  ['A new session', 'your approved items, pinned rules and next task for that project'],
  ['Before a compaction', 'your rules and open items, for the summary to keep word for word'],
  ['After a compaction', 'those again, with a short handoff'],
  ['Your next prompt', 'whatever you answered or put back in the app, once'],
] as const;

export const SPEAKERS = { person: 'You', agent: 'Agent' };

export const singleSpaced = (text: string): string => text.replace(/\s+/g, ' ');

export const oneLine = (text: string): string => singleSpaced(text).trim();

/** Characters that make text read in another order than it is written. */
export const REORDERING = /[\u202a-\u202e\u2066-\u2069]/g;
/** Those, and the ones that a terminal would act on. */
const ACTIVE = new RegExp(String.raw`\p{Cc}|${REORDERING.source}`, 'gu');

/** Anyone's text as one harmless line. */
export const inert = (text: string): string => text.replace(/[\t\r\n]+/g, ' ').replace(ACTIVE, '\ufffd');

/** The same with its lines and tabs kept, for text that may be pasted into a terminal. */
export const inertLines = (text: string): string => text.replace(/\r\n?/g, '\n').replace(/[^\t\n]+/g, inert);

export const inertJson = (value: unknown): string =>
  JSON.stringify(value).replace(ACTIVE, (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`);

export const TRANSCRIPTS_STAY = 'The agents’ own transcripts, and the files in your projects, are not touched.';

export const ERASING =
  'The next start reads the transcripts afresh, except what you excluded or had forgotten: that list is kept.';

export const NO_RESUME = 'No resume command: the transcript was deleted, or the folder’s name is unsafe to paste.';
