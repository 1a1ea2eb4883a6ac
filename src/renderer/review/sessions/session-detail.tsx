import { Copy, FolderOpen, Trash2, TriangleAlert } from 'lucide-react';
import { useState } from 'react';
import type { Route } from '../../../shared/operations.ts';
import type { Session, SessionCard } from '../../../shared/sessions.ts';
import { countOf, NO_RESUME } from '../../../shared/wording.ts';
import { clearQuestions, copyResume, leadBack, showFolder } from '../../common/actions.ts';
import { Age } from '../../common/age.tsx';
import { refresh, useAnswer } from '../../common/ask.ts';
import { Button } from '../../common/button.tsx';
import { once, useKeys } from '../../common/keys.ts';
import { ModelsPaused } from '../../common/model-marks.tsx';
import { Place, State } from '../../common/session-facts.tsx';
import { SessionSummary } from '../../common/session-summary.tsx';
import { Loaded } from '../../common/states.tsx';
import { Conversation } from '../conversation/conversation.tsx';
import { DetailScroll } from '../detail-scroll.tsx';
import { ConfirmForget } from '../privacy/confirm.tsx';
import { ReadWithModel } from '../settings/model-history.tsx';

const LAST_MESSAGES = 12;

function WayBack({ session, onForgotten }: { session: Session; onForgotten: () => void }) {
  const { resumeCommand } = session;
  const [isAsking, setAsking] = useState(false);
  return (
    <div className="way-back">
      {resumeCommand ? (
        <>
          <code className="clip selectable" title={resumeCommand}>
            {resumeCommand}
          </code>
          <Button
            look="quiet"
            className="small"
            icon={Copy}
            tip="Copy resume command"
            onPress={() => copyResume(session)}
          />
        </>
      ) : (
        <span className="muted">{NO_RESUME}</span>
      )}
      <Button look="quiet" className="small" icon={FolderOpen} tip="Open folder" onPress={() => showFolder(session)} />
      <Button look="quiet" className="small" icon={Trash2} tip="Forget this session…" onPress={() => setAsking(true)} />
      {isAsking && (
        <ConfirmForget
          target={{ kind: 'session', id: session.id }}
          name={session.title}
          onForgotten={onForgotten}
          onClose={() => setAsking(false)}
        />
      )}
    </div>
  );
}

function Card({ card, navigate }: { card: SessionCard; navigate: (route: Route) => void }) {
  const { session, questions, others } = card;
  const conversation = useAnswer('sessions.conversation', { session: session.id, count: LAST_MESSAGES });
  return (
    <>
      <div className="detail-head session-head">
        <div className="detail-facts">
          <Place session={session} />
          <span className="push" />
          <State session={session} />
          <Age at={session.lastActiveAt} ago />
        </div>
        <h2 className="selectable">{session.title}</h2>
        <p className="muted">
          {session.agent}
          {session.host && ` in ${session.host}`} · {countOf(session.prompts, 'prompt')}
          {questions.length + others.length === 0 && session.badLines === 0 && ' · Nothing open'}
        </p>
        <WayBack session={session} onForgotten={() => void refresh().then(() => navigate({ view: 'sessions' }))} />
      </div>
      <DetailScroll label="Recap and conversation">
        {session.badLines > 0 && (
          <p className="notice">
            <TriangleAlert />
            {countOf(session.badLines, 'line')} of this transcript could not be read.
          </p>
        )}
        <ModelsPaused onPress={() => navigate({ view: 'settings' })} />
        <div className="session-summary">
          <SessionSummary card={card} open={navigate} />
        </div>
        <div className="summary-head">
          <h3>Conversation</h3>
          <ReadWithModel session={session.id} />
        </div>
        <Loaded answer={conversation} what="the conversation">
          {(page) => <Conversation session={session.id} page={page} />}
        </Loaded>
      </DetailScroll>
    </>
  );
}

export function SessionDetail({ id, navigate }: { id: string; navigate: (route: Route) => void }) {
  const answer = useAnswer('sessions.card', { session: id }, { keep: true });
  // While the next session loads, the last one is still on screen, and keys must not act on it.
  const current = answer.isPlaceholderData ? undefined : answer.data;
  useKeys({
    o: once(() => current && leadBack(current.session)),
    'shift+d': once(() => current?.questions.length && clearQuestions(current.session)),
  });
  return (
    <section className="detail" aria-label="Session">
      <Loaded answer={answer} what="this session">
        {(card) => <Card key={card.session.id} card={card} navigate={navigate} />}
      </Loaded>
    </section>
  );
}
