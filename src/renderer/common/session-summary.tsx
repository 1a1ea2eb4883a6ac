import { Check, ChevronRight, CircleDashed, CirclePause, CircleX } from 'lucide-react';
import type { Route } from '../../shared/operations.ts';
import type { Recap, SessionCard } from '../../shared/sessions.ts';
import { countOf, resultOf } from '../../shared/wording.ts';
import { clearQuestions } from './actions.ts';
import { dateOf } from './age.tsx';
import { Button } from './button.tsx';
import { ItemList } from './item-list.tsx';
import { ByModel, ModelTrouble } from './model-marks.tsx';

const BLOCKED = { permission: 'Waiting for your permission', plan: 'Waiting for you to approve a plan' };

const CHECK_STATES = {
  verified: { Icon: Check, label: 'Verified' },
  unchecked: { Icon: CircleDashed, label: 'Not verified' },
  failing: { Icon: CircleX, label: 'Failing' },
};

function CheckBullet({ bullet, state, receipt }: Recap['receipts'][number]) {
  const { Icon, label } = CHECK_STATES[state];
  const run = receipt && [receipt.command, resultOf(receipt), dateOf(receipt.at)].filter(Boolean).join(' · ');
  return (
    <li data-check={state} title={run}>
      <Icon role="img" aria-label={label} />
      {bullet}
    </li>
  );
}

function Done({ recap: { done, receipts, outcome, clientSummary, byModel } }: { recap: Recap }) {
  if (done.length === 0 && !clientSummary) return null;
  return (
    <div className="summary-part">
      <div className="summary-head">
        <h3>Done last prompt</h3>
        {byModel && <ByModel />}
      </div>
      {done.length > 0 && (
        <ul className="recap selectable" data-outcome={outcome} aria-label="Done last prompt">
          {[...new Set(done)].map((bullet) => {
            const check = receipts.find((it) => it.bullet === bullet);
            return check ? <CheckBullet key={bullet} {...check} /> : <li key={bullet}>{bullet}</li>;
          })}
        </ul>
      )}
      {clientSummary && <p className="client-summary selectable">{clientSummary}</p>}
    </div>
  );
}

interface Props {
  card: SessionCard;
  /** How many of the items that are not questions to show. */
  othersShown?: number;
  open: (route: Route) => void;
}

export function SessionSummary({
  card: { session, recap, questions, others, modelTrouble },
  othersShown = others.length,
  open,
}: Props) {
  const { waitingFor } = session;
  return (
    <>
      {waitingFor && waitingFor !== 'question' && (
        <p className="blocked">
          <CirclePause />
          {BLOCKED[waitingFor]}
        </p>
      )}
      <Done recap={recap} />
      {modelTrouble && <ModelTrouble session={session.id} trouble={modelTrouble} />}
      {questions.length > 0 && (
        <div className="summary-part">
          <div className="summary-head">
            <h3>Open questions</h3>
            <Button look="quiet" className="small" onPress={() => clearQuestions(session)}>
              Clear questions
            </Button>
          </div>
          <ItemList label="Open questions" items={questions} open={open} />
        </div>
      )}
      {others.length > 0 && (
        <div className="summary-part">
          <div className="summary-head">
            <h3>Also open</h3>
          </div>
          <ItemList label="Also open" items={others.slice(0, othersShown)} open={open} />
          {others.length > othersShown && (
            <Button
              look="quiet"
              className="small more-items"
              data-stop
              onPress={() => open({ view: 'inbox', item: others[othersShown]?.id })}
            >
              {countOf(others.length - othersShown, 'more item')}
              <ChevronRight />
            </Button>
          )}
        </div>
      )}
    </>
  );
}
