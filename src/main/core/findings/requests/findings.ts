import type { Finding } from '../finder.ts';
import { wordsOf } from './candidates.ts';
import { isInterjection, type Reason, type Request, wasCutOff } from './request.ts';
import { requestTitle } from './title.ts';

const LONGEST_QUOTE = 400;
/** Room for ", and then" between two clauses. A paste's marks take more. */
const LONGEST_JOINT = 12;

const OPEN: Record<Reason, { why: string; priority: number }> = {
  untouched: { why: 'Nothing that the agent said or did afterwards takes it up.', priority: 65 },
  blocked: { why: 'A tool call was blocked, and nothing was changed in that turn.', priority: 60 },
  later: { why: 'You put it off, and no later work takes it up.', priority: 42 },
  interrupted: { why: 'Its turn was interrupted, and no later turn finished it.', priority: 55 },
  failed: { why: 'Its turn ended in an API error, and no later turn finished it.', priority: 72 },
  stopped: { why: 'Its turn stopped midway, and no later turn finished it.', priority: 68 },
  inFlight: { why: 'The transcript stops in the middle of its turn.', priority: 68 },
};
const CLOSED: Record<NonNullable<Request['closed']>['how'], string> = {
  done: 'A later turn took it up.',
  unconfirmed: 'Files were edited, but no check passed afterwards and you have not confirmed it.',
  withdrawn: 'You withdrew it.',
  replaced: 'Your next words took its place.',
};

/** Wishes of one message that met the same fate are one matter, unless the person set them apart. */
function continues(matter: Request[], next: Request): boolean {
  const [first] = matter;
  if (first?.event !== next.event || first.reason !== next.reason || first.closed?.line !== next.closed?.line)
    return false;
  return (
    !next.wish.apart &&
    first.doubtful === next.doubtful &&
    (wasCutOff(next) || next.wish.start - (matter.at(-1)?.wish.end ?? 0) < LONGEST_JOINT)
  );
}

/** An answer, a question or a command that nothing followed, or that the person stopped, is no work to remember. */
function isSlight({ event, wish, reason }: Request): boolean {
  if (reason !== 'inFlight' && reason !== 'stopped' && reason !== 'interrupted') return false;
  if (wish.deeds || wish.apart) return false;
  const isCommand = event.kind === 'person' && event.via === 'command';
  return wish.type === 'question' || (!!wish.implied && (isCommand || wordsOf(wish).length < 3));
}

export function findingsOf(requests: readonly Request[]): Finding[] {
  const matters: [Request, ...Request[]][] = [];
  for (const request of requests) {
    if (!request.reason && request.closed?.how !== 'unconfirmed') continue;
    if (isSlight(request)) continue;
    const matter = matters.at(-1);
    if (matter && continues(matter, request)) matter.push(request);
    else matters.push([request]);
  }
  return matters.map((matter) => {
    // A question is often only the way in to what is asked for, and a wish an afterthought.
    const first = matter.find(({ wish }) => wish.type !== 'question' && wish.type !== 'aspiration') ?? matter[0];
    const { event, wish, reason, closed, doubtful } = first;
    const { start } = wish;
    // Only what stands together is quoted together, so that a quote never takes in a paste.
    let { end } = wish;
    for (const { wish: next } of matter)
      if (next.start >= end && next.start - end < LONGEST_JOINT && next.end - start <= LONGEST_QUOTE) end = next.end;
    const open = OPEN[reason ?? 'untouched'];
    return {
      event,
      start,
      end,
      title: requestTitle(first, end),
      why: closed ? CLOSED[closed.how] : open.why,
      priority: closed?.how === 'unconfirmed' ? 30 : open.priority - (wish.type === 'question' ? 15 : 0),
      closedAtLine: closed?.line ?? null,
      maybe: !closed && (doubtful || (wish.implied && !wish.apart && isInterjection(first))),
      details: {
        type: wish.type,
        ...(closed?.how === 'unconfirmed' && { unconfirmed: true }),
        ...(reason === 'inFlight' && !closed && { inFlight: true }),
      },
    };
  });
}
