import type { Receipt } from './receipts.ts';

export const number = (count: number): string => count.toLocaleString('en');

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

export function agoOf(at: number, now: number): string {
  const age = ageOf(at, now);
  return age === 'now' ? 'just now' : `${age} ago`;
}
