import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { useLayoutEffect } from 'react';
import type { Output, Route } from '../../../shared/operations.ts';
import { call } from '../../common/ask.ts';
import { Loaded } from '../../common/states.tsx';
import { Conversation } from '../conversation/conversation.tsx';
import { DetailScroll } from '../detail-scroll.tsx';
import { SessionBar } from '../inbox/evidence.tsx';

/** The `th` of "with" is no match. A capital can start a part of an identifier. */
const isInsideWord = (text: string, at: number) =>
  /^[a-z\d][a-z\d]|^[A-Z][a-z]/.test(at ? text.slice(at - 1, at + 1) : '');

function rangesOf(words: readonly string[], message: Element): StaticRange[] {
  const ranges: StaticRange[] = [];
  const walker = document.createTreeWalker(message, NodeFilter.SHOW_TEXT);
  for (let node = walker.nextNode(); node; node = walker.nextNode()) {
    const text = node.textContent ?? '';
    for (const word of words) {
      for (let at = text.indexOf(word); at !== -1; at = text.indexOf(word, at + word.length)) {
        const ends = { startContainer: node, startOffset: at, endContainer: node, endOffset: at + word.length };
        if (!isInsideWord(text, at)) ranges.push(new StaticRange(ends));
      }
    }
  }
  return ranges;
}

function Marked({ session, conversation, words }: Output<'search.conversation'>) {
  // A message has one mark, which the pane scrolls to. The other matches are painted over what Markdown drew.
  useLayoutEffect(() => {
    const message = document.querySelector('[data-marked] .prose');
    if (message) CSS.highlights.set('match', new Highlight(...rangesOf(words, message)));
    return () => void CSS.highlights.delete('match');
  });
  return (
    <DetailScroll label="Conversation">
      <Conversation session={session.id} page={conversation} />
    </DetailScroll>
  );
}

export function HitDetail({ hit, query, navigate }: { hit: string; query: string; navigate: (route: Route) => void }) {
  const answer = useQuery({
    queryKey: ['search.conversation', hit, query],
    queryFn: async () => ({ shown: await call('search.conversation', { hit, query }), key: `${hit} ${query}` }),
    placeholderData: keepPreviousData,
  });
  return (
    <section className="detail" aria-label="The hit in its conversation">
      <Loaded answer={answer} what="the conversation">
        {({ shown, key }) => (
          <>
            <SessionBar session={shown.session} navigate={navigate} />
            <Marked key={key} {...shown} />
          </>
        )}
      </Loaded>
    </section>
  );
}
