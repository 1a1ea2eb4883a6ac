import { ListChecks } from 'lucide-react';
import type { ReviewPoint } from '../../../shared/compactions.ts';
import { countOf, number } from '../../../shared/wording.ts';
import { Age } from '../../common/age.tsx';
import { useAnswer } from '../../common/ask.ts';
import { Button } from '../../common/button.tsx';
import { useKeys } from '../../common/keys.ts';
import { KindIcon } from '../../common/kinds.tsx';
import { Loaded } from '../../common/states.tsx';
import { DetailScroll } from '../detail-scroll.tsx';
import { Dropped } from './dropped.tsx';
import { Lead } from './item-detail.tsx';
import { itemsAt, occasionOf } from './point-items.ts';

function Summary({ session, line }: { session: string; line: number }) {
  return (
    <Loaded answer={useAnswer('compactions.review', { session, line })} what="this compaction">
      {([review]) => review && <Dropped review={review} />}
    </Loaded>
  );
}

export function PointDetail({ point, onOpen }: { point: ReviewPoint; onOpen: () => void }) {
  const { session, line } = point;
  const answer = useAnswer('capture.review', { session });
  const { open = [], unconfirmed = [] } = answer.data ? itemsAt(point, answer.data) : {};
  const count = open.length + unconfirmed.length;
  useKeys({ v: onOpen });
  return (
    <section className="detail" aria-label={line === null ? 'Session end' : 'Compaction'}>
      <div className="detail-head session-head point-head">
        <div>
          <div className="detail-facts">
            <span>{occasionOf(point)}</span>
            <Age at={point.at} ago />
            {line !== null && <span>Line {number(line)}</span>}
          </div>
          <h2 className="selectable">{point.title}</h2>
        </div>
        {count > 0 && (
          <Button look="primary" icon={ListChecks} hint="v" onPress={onOpen}>
            Review {countOf(count, 'item')}
          </Button>
        )}
      </div>
      <DetailScroll label={line === null ? 'What was left open' : 'What the summary dropped'}>
        {line === null ? (
          <Loaded answer={answer} what="its items">
            {() => (
              <ul className="left-open">
                {open.map((item) => (
                  <li key={item.id}>
                    <KindIcon kind={item.kind} />
                    <Lead item={item} />
                  </li>
                ))}
              </ul>
            )}
          </Loaded>
        ) : (
          <Summary session={session} line={line} />
        )}
      </DetailScroll>
    </section>
  );
}
