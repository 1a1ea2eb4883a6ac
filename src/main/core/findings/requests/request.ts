import type { Marked } from '../finder.ts';
import type { Wish } from './candidates.ts';

/** Why a request outlived its turn. */
export type Reason = 'untouched' | 'blocked' | 'later' | 'interrupted' | 'failed' | 'stopped' | 'inFlight';

/** A wish, as the session goes on. */
export interface Request {
  event: Marked;
  wish: Wish;
  /** The words by which work on it would show. */
  words: string[];
  /** The number of the turn that last took it up, and its place among that turn's events. */
  turn: number;
  from: number;
  /** Its message asks for other things as well. */
  isPart: boolean;
  /** The words of those other things. */
  beside: string[];
  /** The agent's last message before it, to which a bare "yes" is said. */
  repliesTo?: Marked;
  reason?: Reason;
  /** It may have been done all the same, or asked again in other words. */
  doubtful?: boolean;
  /** The person stopped its turn and gave another order, which is as often the same wish in other words. */
  passed?: boolean;
  closed?: { line: number; how: 'done' | 'unconfirmed' | 'withdrawn' | 'replaced' };
}

export const wasCutOff = ({ reason }: Request) =>
  reason === 'interrupted' || reason === 'failed' || reason === 'stopped' || reason === 'inFlight';

export const isFeedback = ({ event }: Request) => event.kind === 'person' && event.via === 'feedback';

/** Whether it was said while the agent was at work on something else. */
export const isInterjection = ({ event }: Request) =>
  event.kind === 'person' && (event.via === 'mid-turn' || event.via === 'queued' || event.via === 'feedback');
