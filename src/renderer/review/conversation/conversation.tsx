import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { ChevronDown, ChevronUp } from 'lucide-react';
import { useLayoutEffect, useRef, useState } from 'react';
import type { ConversationPage, Message } from '../../../shared/sessions.ts';
import { number } from '../../../shared/wording.ts';
import { call } from '../../common/ask.ts';
import { Button } from '../../common/button.tsx';
import { Failure } from '../../common/states.tsx';
import { MessageView } from './message.tsx';

const STEP = 30;
const LARGEST_PAGE = 200;

async function readRange(session: string, from: number, to: number): Promise<Message[]> {
  const starts = Array.from({ length: Math.ceil((to - from) / LARGEST_PAGE) }, (_, page) => from + page * LARGEST_PAGE);
  const pages = await Promise.all(
    starts.map((start) =>
      call('sessions.conversation', { session, from: start, count: Math.min(LARGEST_PAGE, to - start) }),
    ),
  );
  return pages.flatMap(({ messages }) => messages);
}

interface Props {
  session: string;
  /** Where reading starts. It may carry marks, which the pages around it do not. */
  page: ConversationPage;
  closedAtLine?: number | null;
}

export function Conversation({ session, page, closedAtLine }: Props) {
  const list = useRef<HTMLOListElement>(null);
  const [asked, setAsked] = useState<{ from: number; to: number }>();
  const pageStart = page.messages[0]?.index ?? 0;
  const from = Math.min(asked?.from ?? pageStart, pageStart);
  const to = Math.max(asked?.to ?? 0, pageStart + page.messages.length);
  const wider = useQuery({
    queryKey: ['conversation', session, from, to],
    queryFn: () => readRange(session, from, to),
    enabled: asked !== undefined,
    placeholderData: keepPreviousData,
  });
  const messages = wider.data?.map((message) => page.messages[message.index - pageStart] ?? message) ?? page.messages;
  const earlier = messages[0]?.index ?? 0;
  const later = page.total - earlier - messages.length;

  useLayoutEffect(() => {
    const target = list.current?.querySelector('mark') ?? list.current?.querySelector('[data-marked]');
    const pane = list.current?.closest('.detail-scroll');
    if (!target || !pane) return;
    pane.scrollTop += target.getBoundingClientRect().top - pane.getBoundingClientRect().top - pane.clientHeight * 0.45;
  }, []);

  // The browser holds the reading place when messages arrive above it, but not while scrolled to the very top.
  const showEarlier = () => {
    const pane = list.current?.closest('.detail-scroll');
    if (pane) pane.scrollTop ||= 1;
    setAsked({ from: Math.max(0, from - STEP), to });
  };

  if (page.total === 0) return <p className="muted">No messages were found in this session.</p>;

  let lastSpeaker: Message['speaker'] | undefined;
  return (
    <>
      {earlier > 0 && (
        <Button look="quiet" className="small pager" icon={ChevronUp} onPress={showEarlier}>
          Earlier messages ({number(earlier)})
        </Button>
      )}
      <ol ref={list} className="messages selectable" aria-label="Messages">
        {messages.map((message) => {
          const continues = message.speaker === 'agent' && lastSpeaker === 'agent';
          if (message.speaker !== 'tools') lastSpeaker = message.speaker;
          const closes = message.closes ?? message.line === closedAtLine;
          return <MessageView key={message.index} message={message} closes={closes} continues={continues} />;
        })}
      </ol>
      {wider.error && <Failure what="more messages" error={wider.error} retry={() => wider.refetch()} />}
      {later > 0 && (
        <Button
          look="quiet"
          className="small pager"
          icon={ChevronDown}
          onPress={() => setAsked({ from, to: to + STEP })}
        >
          Later messages ({number(later)})
        </Button>
      )}
    </>
  );
}
