import { Check, CircleHelp, CornerUpLeft, Pin, PinOff, TextQuote, TriangleAlert } from 'lucide-react';
import { type ReactNode, useRef } from 'react';
import type { CompactionReview, Loss } from '../../../shared/compactions.ts';
import { FATES, number } from '../../../shared/wording.ts';
import { act, offerUndo } from '../../common/actions.ts';
import { Button } from '../../common/button.tsx';
import { once, stepFocus, useKeys } from '../../common/keys.ts';
import { KINDS, KindIcon } from '../../common/kinds.tsx';
import { ByModel } from '../../common/model-marks.tsx';
import { showToast } from '../../common/toast.tsx';
import { Fold } from './fold.tsx';
import { setPinned } from './pins.tsx';
import './dropped.css';

const RESULT_ICONS = { missing: TriangleAlert, 'nothing-missing': Check, 'cannot-compare': CircleHelp };

const takeBack = (session: string, items: string[]) =>
  act('outbox.takeBack', { session, items, isAnswer: false }, () => showToast({ text: 'Taken back' }));

/** Through the plugin if it can reach the session, and by the clipboard if not. */
const putBack = ({ session, line }: CompactionReview, ids?: string[]) =>
  act('compactions.sendPutBack', { session, line, ids }, (sent) => {
    const items = sent.map(({ item }) => item);
    if (items.length > 0) return offerUndo('It goes with the session’s next prompt', () => takeBack(session, items));
    void act('compactions.copyPutBack', { session, line, ids }, () =>
      showToast({ text: 'Message copied. Paste it into the session.' }),
    );
  });

/** `text` with the first of `parts` that it holds marked. */
function marked(text: string, parts: string[]): ReactNode {
  const part = parts.find((it) => text.includes(it));
  if (!part) return text;
  const at = text.indexOf(part);
  return (
    <>
      {text.slice(0, at)}
      <mark>{part}</mark>
      {text.slice(at + part.length)}
    </>
  );
}

function LossRow({ loss, review }: { loss: Loss; review: CompactionReview }) {
  const { id, kind, quote, context, closest, now, pinned } = loss;
  // Only a clause's context is word for word.
  const isWithinContext = kind === 'clause';
  const togglePin = () => setPinned(id, !pinned);
  const toggleSent = () => (now === 'waiting' ? takeBack(review.session, [id]) : putBack(review, [id]));
  const row = useRef<HTMLLIElement>(null);
  const ifFocused = (action: () => unknown) => (event: KeyboardEvent) =>
    row.current?.matches(':focus-within') ? once(action)(event) : false;
  useKeys({ 'shift+b': ifFocused(toggleSent), 'shift+p': kind === 'rule' ? ifFocused(togglePin) : undefined });
  return (
    <li ref={row} className="loss" data-now={now} tabIndex={-1}>
      <div className="detail-facts">
        <span aria-hidden>{kind === 'clause' ? <TextQuote /> : <KindIcon kind={kind} />}</span>
        <span>{kind === 'clause' ? 'From your brief' : KINDS[kind].label}</span>
        <span>Line {number(loss.line)}</span>
        {FATES[now] && <span className="tag">{FATES[now]}</span>}
      </div>
      <div className="loss-actions">
        {kind === 'rule' && (
          <Button
            look="quiet"
            className={pinned ? 'small accent' : 'small'}
            icon={pinned ? PinOff : Pin}
            tip={pinned ? 'Unpin this rule' : 'Pin this rule for the project’s later sessions'}
            hint="shift+p"
            onPress={togglePin}
          >
            {pinned ? 'Unpin' : 'Keep for this project'}
          </Button>
        )}
        <Button
          look="quiet"
          className="small"
          icon={now === 'waiting' ? undefined : CornerUpLeft}
          tip={now === 'waiting' ? 'Do not send these words' : 'Give these words to the agent again'}
          hint="shift+b"
          onPress={toggleSent}
        >
          {now === 'waiting' ? 'Take back' : 'Put back'}
        </Button>
      </div>
      <div className="selectable">
        <blockquote>{context && isWithinContext ? marked(context, [quote]) : quote}</blockquote>
        {context && !isWithinContext && <p className="muted">{context}</p>}
      </div>
      <p className="closest selectable">
        {closest ? (
          <>
            <span className="muted">Closest in the summary</span>
            {closest}
          </>
        ) : (
          <span className="muted">Nothing like it in the summary</span>
        )}
      </p>
    </li>
  );
}

function Beliefs({ review: { believes, neverTyped } }: { review: CompactionReview }) {
  const groups = Object.entries({ Pending: believes.pending, 'Next step': believes.nextStep }).filter(
    ([, statements]) => statements.length > 0,
  );
  if (groups.length + neverTyped.length === 0) return null;
  return (
    <section className="beliefs" aria-label="What the agent now believes">
      <div className="row">
        <h3>What the agent now believes</h3>
        <ByModel />
      </div>
      <dl className="selectable">
        {groups.map(([name, statements]) => (
          <div key={name}>
            <dt>{name}</dt>
            {[...new Set(statements)].map((statement) => (
              <dd key={statement}>{marked(statement, neverTyped)}</dd>
            ))}
          </div>
        ))}
        {neverTyped.length > 0 && (
          <div>
            <dt>Not your words</dt>
            {neverTyped.map((quotation) => (
              <dd key={quotation}>
                <mark>{quotation}</mark>{' '}
                <span className="muted">is quoted as yours, but is in none of your messages.</span>
              </dd>
            ))}
          </div>
        )}
      </dl>
    </section>
  );
}

/** What was said beside what the summary has of it. */
export function Dropped({ review }: { review: CompactionReview }) {
  const { result, missing, stillMissing, cannotCompare, kept } = review;
  useKeys({
    b: review.putBack ? once(() => putBack(review)) : undefined,
    n: () => stepFocus('.loss', 1),
    'shift+n': () => stepFocus('.loss', -1),
  });
  const Icon = RESULT_ICONS[result];
  const list = (label: string, losses: Loss[]) => (
    <ul className="losses" aria-label={label}>
      {losses.map((loss) => (
        <LossRow key={loss.id} loss={loss} review={review} />
      ))}
    </ul>
  );
  const folded = (label: string, losses: Loss[]) =>
    losses.length > 0 && (
      <Fold title={`${label} (${number(losses.length)})`} defaultExpanded={missing.length === 0}>
        {list(label, losses)}
      </Fold>
    );
  return (
    <>
      <div className="loss-result row" data-result={result}>
        <Icon />
        <h3>{review.headline}</h3>
        {review.putBack && (
          <Button className="push" icon={CornerUpLeft} hint="b" onPress={() => putBack(review)}>
            Put all back
          </Button>
        )}
      </div>
      {missing.length > 0 && list('Not found in the summary', missing)}
      {folded('Still not found, since an earlier summary', stillMissing)}
      {folded(
        review.summary ? 'In another language than the summary' : 'Only the encrypted summary can hold these',
        cannotCompare,
      )}
      <Beliefs review={review} />
      {kept.line && <p className="kept-line muted">{kept.line}</p>}
      <Fold title="The whole summary">
        <ByModel />
        <p className="whole-summary">{review.summary || 'It is encrypted, and cannot be read.'}</p>
      </Fold>
    </>
  );
}
