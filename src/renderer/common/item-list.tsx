import { Reply, X } from 'lucide-react';
import { useRef, useState } from 'react';
import { Button as AriaButton } from 'react-aria-components';
import type { Item } from '../../shared/items.ts';
import { isByModel } from '../../shared/model-wording.ts';
import type { Route } from '../../shared/operations.ts';
import { decide } from './actions.ts';
import { Age } from './age.tsx';
import { AnswerBox, useWaitingAnswer, WaitingAnswer } from './answer.tsx';
import { Button } from './button.tsx';
import { KindIcon } from './kinds.tsx';
import { ModelMark } from './model-marks.tsx';

/** Hands the focus to a neighbour first, or it would be lost with the row. */
function dismiss(item: Item, from: Element) {
  const stops = [...document.querySelectorAll<HTMLElement>('[data-stop]')];
  const at = stops.findIndex((stop) => from.closest('li')?.contains(stop));
  (stops[at + 1] ?? stops[at - 1])?.focus({ preventScroll: true });
  void decide([item], 'dismissed');
}

function ItemRow({ item, open }: { item: Item; open: (route: Route) => void }) {
  const row = useRef<HTMLButtonElement>(null);
  const [isAnswering, setAnswering] = useState(false);
  const waiting = useWaitingAnswer(item);
  const canAnswer = item.kind === 'question' && !waiting;
  const closeBox = () => {
    setAnswering(false);
    row.current?.focus({ preventScroll: true });
  };
  return (
    <li>
      <AriaButton
        ref={row}
        className="item-open"
        data-stop
        aria-label={[item.title, item.leadUp].join(' ').trimEnd()}
        onPress={() => open({ view: 'inbox', item: item.id })}
        onKeyDown={(event) => {
          const isPlain = !(event.repeat || event.ctrlKey || event.metaKey || event.altKey);
          const key = isPlain && event.key.toLowerCase();
          if (key === 'd') dismiss(item, event.currentTarget);
          else if (key === 'r' && canAnswer) {
            // Or the letter would be typed into the box.
            event.preventDefault();
            setAnswering(true);
          } else event.continuePropagation();
        }}
      >
        <KindIcon kind={item.kind} />
        <span className="item-title">
          {item.title}{' '}
          {item.leadUp && (
            <span className="lead-up" title={item.leadUp}>
              {item.leadUp}
            </span>
          )}
        </span>
        {isByModel(item) && <ModelMark />}
      </AriaButton>
      <Age at={item.at} />
      {canAnswer && (
        <Button
          look="quiet"
          className="small"
          icon={Reply}
          tip="Answer"
          hint="shift+r"
          aria-label={`Answer: ${item.title}`}
          aria-expanded={isAnswering}
          onPress={() => setAnswering(!isAnswering)}
        />
      )}
      <Button
        look="quiet"
        className="small"
        icon={X}
        tip="Dismiss"
        hint="d"
        aria-label={`Dismiss: ${item.title}`}
        onPress={({ target }) => dismiss(item, target)}
      />
      {waiting ? (
        <WaitingAnswer outgoing={waiting} />
      ) : (
        isAnswering && <AnswerBox item={item} showsParagraph onClose={closeBox} />
      )}
    </li>
  );
}

export function ItemList({ label, items, open }: { label: string; items: Item[]; open: (route: Route) => void }) {
  return (
    <ul className="items" aria-label={label}>
      {items.map((item) => (
        <ItemRow key={item.id} item={item} open={open} />
      ))}
    </ul>
  );
}
