import type { Item } from '../../../../shared/items.ts';
import { type Deed, deedsNamedIn } from '../deeds.ts';
import { topicWords } from '../text/topics.ts';
import { contentWords, sharedCount } from '../text/words.ts';
import type { Work } from './work.ts';

/** Where a session ran. A commit or a test run says nothing about another worktree or branch. */
interface Checkout {
  session: string;
  folder: string;
  branch: string | null;
}

export interface SessionWork extends Checkout {
  work: Work[];
}

type Awaiting = Pick<Item, 'kind' | 'title' | 'quote' | 'at' | 'unbacked'> & Checkout;

export interface Settlement {
  session: string;
  line: number;
  why: string;
}

/** Closing an item that is still open hides it for good, so nearly all of its words must be found. */
const SHARE_OF_WORDS = 0.8;
const FEWEST_WORDS = 2;
const SHORT_TITLE_WORDS = 4;

const DONE: Partial<Record<Deed, string>> = {
  commit: 'made a commit',
  push: 'pushed',
  pullRequest: 'opened a pull request',
  merge: 'merged',
};

/** A title can open with the sentence that its own words lean on. */
const withoutContext = (title: string) => title.split(/[.…] /).at(-1) ?? '';

/** "Push the branch?" waits for a push. "Push notifications were not tried on a phone" does not. */
function deedAwaitedBy({ kind, title }: Awaiting): Deed | undefined {
  const sentence = withoutContext(title);
  const isShort = contentWords(sentence).length <= SHORT_TITLE_WORDS;
  const named = deedsNamedIn(isShort ? sentence : kind === 'question' ? sentence.split(' ', 4).join(' ') : '');
  return named.findLast((deed) => deed in DONE);
}

/** Prepares a project's work, and returns the function that finds what a later session did about an item. */
export function createSettler(sessions: readonly SessionWork[]) {
  const done = sessions.flatMap((by) => by.work.map((work) => ({ ...work, by }))).sort((a, b) => a.at - b.at);
  const byKey = new Map<string, typeof done>();
  const deedKey = (deed: string, { folder, branch }: Checkout) => [deed, folder, branch].join('\n');
  for (const work of done) {
    for (const key of work.words?.split(' ') ?? work.deeds?.map((deed) => deedKey(deed, work.by)) ?? []) {
      const list = byKey.get(key);
      if (list) list.push(work);
      else byKey.set(key, [work]);
    }
  }

  /** `holders` have the item in their own transcripts, and so have judged it themselves. */
  return (item: Awaiting, holders: ReadonlySet<string>): Settlement | undefined => {
    const laterUnder = (key: string) =>
      (byKey.get(key) ?? []).values().filter(({ at, by }) => at > item.at && !holders.has(by.session));
    const settled = (work: (typeof done)[number] | undefined, why: string) =>
      work && { session: work.by.session, line: work.line, why };
    if (item.kind === 'rule') return undefined;
    if (item.kind === 'claim') {
      const passes = (item.unbacked ?? []).map((kind) => laterUnder(deedKey(kind, item)).next().value);
      return settled(
        passes.includes(undefined) ? undefined : passes[0],
        'The check passed in a later session, on the same branch.',
      );
    }

    const deed = deedAwaitedBy(item);
    if (deed)
      return settled(laterUnder(deedKey(deed, item)).next().value, `A later session ${DONE[deed]} on the same branch.`);

    const words = topicWords(item.kind === 'request' || item.kind === 'task' ? item.quote : item.title);
    if (words.length < FEWEST_WORDS) return undefined;
    // More work on a feature does not settle that it was not tested.
    const own = item.kind === 'leftover' ? contentWords(withoutContext(item.title)) : [];
    const needed = Math.ceil(words.length * SHARE_OF_WORDS);
    // Work that has enough of the words has at least one of these.
    const rarest = words
      .toSorted((a, b) => (byKey.get(a)?.length ?? 0) - (byKey.get(b)?.length ?? 0))
      .slice(0, words.length - needed + 1);
    const match = rarest
      .values()
      .flatMap(laterUnder)
      .find((work) => {
        const found = new Set(work.words?.split(' '));
        return sharedCount(words, found) >= needed && sharedCount(own, found) >= own.length / 2;
      });
    return settled(match, 'A later session finished work that was described in the same words.');
  };
}
