import type { Item } from '../../../shared/items.ts';
import { isByModel } from '../../../shared/model-wording.ts';
import type { Route } from '../../../shared/operations.ts';
import type { Session } from '../../../shared/sessions.ts';
import { number } from '../../../shared/wording.ts';
import { leadBack, STATUS_WORDS } from '../../common/actions.ts';
import { Age } from '../../common/age.tsx';
import { useAnswer } from '../../common/ask.ts';
import { Button } from '../../common/button.tsx';
import { once, useKeys } from '../../common/keys.ts';
import { KINDS, KindIcon } from '../../common/kinds.tsx';
import { ByModel } from '../../common/model-marks.tsx';
import { LeadBack, Place, State } from '../../common/session-facts.tsx';
import { Loaded } from '../../common/states.tsx';
import { Conversation } from '../conversation/conversation.tsx';
import { DetailScroll } from '../detail-scroll.tsx';
import { ItemTask } from '../tasks/item-task.tsx';
import { AnswerPane } from './answer-pane.tsx';
import { isSettled } from './deciding.tsx';
import { ClaimReceipt } from './receipt.tsx';

export function SessionBar({ session, navigate }: { session: Session; navigate: (route: Route) => void }) {
  const show = () => navigate({ view: 'sessions', session: session.id });
  useKeys({ s: show, o: once(() => leadBack(session)) });
  return (
    <div className="session-bar">
      <Button look="quiet" className="small session-link" tip="Show session" hint="s" onPress={show}>
        <span className="clip">{session.title}</span>
      </Button>
      <Place session={session} />
      <State session={session} />
      <LeadBack session={session} />
    </div>
  );
}

interface Props {
  item: Item;
  session: Session | undefined;
  navigate: (route: Route) => void;
}

export function Evidence({ item, session, navigate }: Props) {
  const answer = useAnswer('items.evidence', { id: item.id }, { keep: true });
  return (
    <>
      <div className="detail-head">
        <div className="detail-facts">
          <span aria-hidden>
            <KindIcon kind={item.kind} />
          </span>
          <span>{KINDS[item.kind].label}</span>
          <Age at={item.at} ago />
          {item.line > 0 && <span>Line {number(item.line)}</span>}
          {isByModel(item) && <ByModel />}
          {item.intent?.source === 'import' && <span className="tag">Imported</span>}
          {item.status !== 'pending' && <span className="tag">{STATUS_WORDS[item.status]}</span>}
          {item.maybe && <span className="tag">Maybe</span>}
          {item.closedAtLine !== null && <span className="tag">Closed at line {number(item.closedAtLine)}</span>}
          <ItemTask item={item} navigate={navigate} />
        </div>
        <h2 className="selectable">{item.title}</h2>
        <p className="why selectable">{item.why}</p>
        {item.receipt && <ClaimReceipt receipt={item.receipt} />}
        {!!item.options?.length && (
          <ul className="options selectable" aria-label="Options">
            {[...new Set(item.options)].map((option) => (
              <li key={option}>{option}</li>
            ))}
          </ul>
        )}
      </div>
      {session && <SessionBar session={session} navigate={navigate} />}
      <Loaded answer={answer} what="the evidence">
        {({ item: shown, conversation }) => (
          <DetailScroll key={shown.id} label="Conversation">
            {shown.intent?.uncheckedQuote && (
              <p className="why selectable">Not checked against a transcript: {shown.intent.uncheckedQuote}</p>
            )}
            {shown.quote && !conversation.messages.some(({ mark }) => mark) && (
              <blockquote className="lone-quote selectable">{shown.quote}</blockquote>
            )}
            <Conversation session={shown.session} page={conversation} closedAtLine={shown.closedAtLine} />
          </DetailScroll>
        )}
      </Loaded>
      {item.kind === 'question' && item.open && !isSettled(item.status) && <AnswerPane key={item.id} item={item} />}
    </>
  );
}
