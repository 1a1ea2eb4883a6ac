import type { FoundItem } from '../findings/find-items.ts';
import type { Conversation, Finding, Marked } from '../findings/finder.ts';
import type { Asked, Said } from '../findings/questions/candidates.ts';
import { questions } from '../findings/questions/finder.ts';
import { turnsOf } from '../transcripts/turns.ts';

const PUT_OFF = 'Later.';

const candidatesOf = (event: Marked) => (event.found?.question ?? []) as (Asked | Said)[];

/** Today's finder may see no question in its place, and is then given the title to read. */
function askingOf({ place, title }: FoundItem, own: Marked): Marked {
  const found = candidatesOf(own).find(({ start, end }) => start < place.end && end > place.start);
  if (found) return { ...own, found: { question: [found] } };
  const { line, at, key } = own;
  const asking: Marked = { kind: 'ask', callId: key, text: title, options: [], line, at, key };
  return { ...asking, found: { question: questions.find(asking) } };
}

/**
 * Lets the finder judge a question by what came after `line` alone. If the person spoke in between, it counts as put off,
 * so that a yes to something else does not answer it. Returns how it stands, and its later askings.
 */
export function judgeAfter(line: number, item: FoundItem, { events }: Conversation) {
  const own = events.find(({ key }) => key === item.place.key);
  const asking = own && askingOf(item, own);
  if (!asking) return undefined;
  const spoke = events.find((it) => it.kind === 'person' && it.line > asking.line && it.line <= line);
  const putOff = spoke && ({ ...spoke, via: 'prompt', text: PUT_OFF, typedAtLine: undefined } as Marked);
  if (putOff) putOff.found = { question: questions.find(putOff) };
  const rest = [asking, ...(putOff ? [putOff] : []), ...events.filter((it) => it.line > line)];
  const [first, ...later] = questions.close({ events: rest, turns: turnsOf(rest) }, candidatesOf);
  if (first?.event !== asking) return undefined;
  const askings = new Set<Finding | undefined>([first]);
  const repeats = later.filter((finding) => askings.has(finding.repeats) && askings.add(finding));
  return { closedAtLine: first.closedAtLine, why: first.why, repeats };
}
