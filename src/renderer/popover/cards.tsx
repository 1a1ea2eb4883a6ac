import { FileOutput } from 'lucide-react';
import { memo, useEffect, useState } from 'react';
import { Button as AriaButton } from 'react-aria-components';
import type { Route } from '../../shared/operations.ts';
import type { Session, SessionCard } from '../../shared/sessions.ts';
import { act, leadBack } from '../common/actions.ts';
import { Age } from '../common/age.tsx';
import { Button } from '../common/button.tsx';
import { isWithin, once, useKeys } from '../common/keys.ts';
import { LeadBack, Place, State } from '../common/session-facts.tsx';
import { SessionSummary } from '../common/session-summary.tsx';
import { showToast } from '../common/toast.tsx';
import { Glance } from './glance.tsx';

const BATCH = 8;

export const openWindow = (route: Route) => act('window.open', route);

const exportHandoff = ({ id: session }: Session) =>
  act('handoffs.save', { session, format: 'page' }, ({ saved, path }) =>
    saved ? showToast({ text: `Saved ${path}` }) : openWindow({ view: 'handoff', session, exporting: true }),
  );

const Card = memo(function Card({ card, leadsProject }: { card: SessionCard; leadsProject: boolean }) {
  const { session } = card;
  return (
    <article className="card" aria-label={session.title} data-session={session.id}>
      <div className="card-line">
        <Place session={session} />
        <State session={session} />
        <Age at={session.lastActiveAt} />
      </div>
      <div className="card-line">
        <h2>
          <AriaButton
            className="card-title clip"
            data-stop
            onPress={() => openWindow({ view: 'sessions', session: session.id })}
          >
            {session.title}
          </AriaButton>
        </h2>
        <LeadBack session={session} />
        <Button
          look="quiet"
          className="small"
          icon={FileOutput}
          tip="Export HANDOFF.md"
          hint="h"
          onPress={() => exportHandoff(session)}
        />
      </div>
      <SessionSummary card={card} othersShown={3} open={openWindow} />
      {leadsProject && <Glance project={session.project} open={openWindow} />}
    </article>
  );
});

/** A few cards are fetched and drawn, and more as the end comes near, so that hundreds cost no more than eight. */
export function useBatches() {
  const [shown, setShown] = useState(BATCH);

  useEffect(() => {
    const rewind = () => {
      if (!document.hidden) return;
      setShown(BATCH);
      document.querySelector('main')?.scrollTo(0, 0);
    };
    document.addEventListener('visibilitychange', rewind);
    return () => document.removeEventListener('visibilitychange', rewind);
  }, []);
  return { shown, showMore: () => setShown(shown + BATCH) };
}

export function Cards({ cards, shown, showMore }: { cards: SessionCard[] } & ReturnType<typeof useBatches>) {
  const onFocusedCard = (action: (session: Session) => unknown) => (event: KeyboardEvent) => {
    const card = cards
      .slice(0, shown)
      .find(({ session }) => isWithin(event, `[data-session="${CSS.escape(session.id)}"]`));
    if (card) once(() => action(card.session))(event);
  };
  useKeys({ o: onFocusedCard(leadBack), h: onFocusedCard(exportHandoff) });

  const watchEnd = (end: HTMLDivElement) => {
    const observer = new IntersectionObserver((entries) => entries.at(-1)?.isIntersecting && showMore(), {
      root: end.closest('main'),
      rootMargin: '600px',
    });
    observer.observe(end);
    return () => observer.disconnect();
  };

  return (
    <>
      {cards.slice(0, shown).map((card) => (
        <Card
          key={card.session.id}
          card={card}
          leadsProject={card === cards.find(({ session }) => session.project === card.session.project)}
        />
      ))}
      {cards.length > shown && <div ref={watchEnd} />}
    </>
  );
}
