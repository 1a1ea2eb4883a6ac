import { useState } from 'react';
import { DisclosureGroup, type Key } from 'react-aria-components';
import type { IntentItem } from '../../../shared/capture.ts';
import type { Route } from '../../../shared/operations.ts';
import { number } from '../../../shared/wording.ts';
import { Age } from '../../common/age.tsx';
import { useAnswer } from '../../common/ask.ts';
import { Button } from '../../common/button.tsx';
import { useKeys } from '../../common/keys.ts';
import { KINDS } from '../../common/kinds.tsx';
import { ByModel } from '../../common/model-marks.tsx';
import { Loaded } from '../../common/states.tsx';
import { Conversation } from '../conversation/conversation.tsx';
import { DetailScroll } from '../detail-scroll.tsx';
import { Fold } from './fold.tsx';

const LABEL = 'Done means:';
export const outcomeOf = ({ intent }: IntentItem) => intent.doneMeans.slice(LABEL.length).trim();
/** Imported records were worded by a model too. */
const isByModel = ({ intent }: IntentItem) => intent.source !== 'rules';

function DoneMeans({ item }: { item: IntentItem }) {
  return (
    <p className="done-means">
      <strong>{LABEL}</strong> {outcomeOf(item)}
    </p>
  );
}

export function Lead({ item }: { item: IntentItem }) {
  return (
    <div className="lead">
      <div className="row">
        <span className="row-title clip" title={item.title}>
          {item.title}
        </span>
        {isByModel(item) && <ByModel />}
        {item.status === 'approved' && <span className="tag accent">Approved</span>}
        <span className="muted" title="Priority">
          {item.priority}
        </span>
      </div>
      <DoneMeans item={item} />
    </div>
  );
}

function Around({ id }: { id: string }) {
  return (
    <Loaded answer={useAnswer('items.evidence', { id })} what="the conversation">
      {({ item, conversation }) => <Conversation key={id} session={item.session} page={conversation} />}
    </Loaded>
  );
}

/** What is unfolded stays so from one item to the next. */
export function ItemDetail({ item, navigate }: { item: IntentItem; navigate: (route: Route) => void }) {
  const { intent } = item;
  const [unfolded, setUnfolded] = useState<Set<Key>>(new Set(['quote']));
  const parts = Object.entries({
    Intent: [intent.intentStatement ?? intent.intent],
    Evidence: [intent.evidence, intent.taskStatus],
    'What is missing': [intent.whatsMissing, intent.reasoning],
    Risks: [intent.risks, intent.riskAbatement],
  })
    .map(([title, texts]) => ({ title, texts: [...new Set(texts)].filter(Boolean) }))
    .filter(({ texts }) => texts.length > 0);
  const showSession = () => navigate({ view: 'sessions', session: item.session });
  const all = ['quote', ...parts.map(({ title }) => title)];
  useKeys({ u: () => setUnfolded(new Set(all.every((id) => unfolded.has(id)) ? [] : all)), s: showSession });

  return (
    <DetailScroll label="Details">
      <div className="detail-facts">
        <span>{KINDS[item.kind].label}</span>
        <Age at={item.at} ago />
        {item.line > 0 && <span>Line {number(item.line)}</span>}
        {intent.edited && <span className="tag">Edited by you</span>}
        <Button look="quiet" className="small push" hint="s" onPress={showSession}>
          Session
        </Button>
      </div>
      <div className="item-head selectable">
        <h2>{item.title}</h2>
        <DoneMeans item={item} />
        {isByModel(item) && <ByModel />}
      </div>
      <DisclosureGroup allowsMultipleExpanded expandedKeys={unfolded} onExpandedChange={setUnfolded}>
        {(item.quote || intent.uncheckedQuote) && (
          <Fold id="quote" title={item.quote ? 'Exact words' : 'Quoted in its record, but found in no transcript'}>
            <blockquote className={item.quote ? 'lone-quote' : ''}>{item.quote || intent.uncheckedQuote}</blockquote>
          </Fold>
        )}
        {parts.map(({ title, texts }) => (
          <Fold key={title} id={title} title={title}>
            {texts.map((text) => (
              <p key={text}>{text}</p>
            ))}
          </Fold>
        ))}
        {item.line > 0 && (
          <Fold id="conversation" title="The conversation around it">
            {unfolded.has('conversation') && <Around id={item.id} />}
          </Fold>
        )}
      </DisclosureGroup>
    </DetailScroll>
  );
}
