import { Check, ChevronRight, CircleDashed, CirclePause, CircleX, X } from 'lucide-react';
import { Button as AriaButton } from 'react-aria-components';
import type { Item } from '../../shared/items.ts';
import type { Route } from '../../shared/operations.ts';
import type { Recap, SessionCard } from '../../shared/sessions.ts';
import { countOf, resultOf } from '../../shared/wording.ts';
import { clearQuestions, decide } from './actions.ts';
import { Age, dateOf } from './age.tsx';
import { Button } from './button.tsx';
import { KindIcon } from './kinds.tsx';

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

function Done({ recap: { done, receipts, outcome, clientSummary } }: { recap: Recap }) {
  if (done.length === 0 && !clientSummary) return null;
  return (
    <div className="summary-part">
      <div className="summary-head">
        <h3>Done last prompt</h3>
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

/** Hands the focus to a neighbour first, or it would be lost with the row. */
function dismiss(item: Item, from: Element) {
  const stops = [...document.querySelectorAll<HTMLElement>('[data-stop]')];
  const at = stops.findIndex((stop) => from.closest('li')?.contains(stop));
  (stops[at + 1] ?? stops[at - 1])?.focus({ preventScroll: true });
  void decide([item], 'dismissed');
}

function ItemList({ label, items, open }: { label: string; items: Item[]; open: (route: Route) => void }) {
  return (
    <ul className="items" aria-label={label}>
      {items.map((item) => (
        <li key={item.id}>
          <AriaButton
            className="item-open"
            data-stop
            aria-label={item.title}
            onPress={() => open({ view: 'inbox', item: item.id })}
            onKeyDown={(event) => {
              const isPlain = !(event.repeat || event.ctrlKey || event.metaKey || event.altKey);
              if (isPlain && event.key.toLowerCase() === 'd') dismiss(item, event.currentTarget);
              else event.continuePropagation();
            }}
          >
            <KindIcon kind={item.kind} />
            <span className="item-title">{item.title}</span>
          </AriaButton>
          <Age at={item.at} />
          <Button
            look="quiet"
            className="small"
            icon={X}
            tip="Dismiss"
            hint="d"
            aria-label={`Dismiss: ${item.title}`}
            onPress={({ target }) => dismiss(item, target)}
          />
        </li>
      ))}
    </ul>
  );
}

interface Props {
  card: SessionCard;
  /** How many of the items that are not questions to show. */
  othersShown?: number;
  open: (route: Route) => void;
}

export function SessionSummary({
  card: { session, recap, questions, others },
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
