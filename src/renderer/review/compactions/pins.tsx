import { Pin, PinOff } from 'lucide-react';
import type { PinnedRule } from '../../../shared/compactions.ts';
import { act, undoable } from '../../common/actions.ts';
import { Age } from '../../common/age.tsx';
import { Button } from '../../common/button.tsx';
import { Empty } from '../../common/states.tsx';
import { showToast } from '../../common/toast.tsx';
import { DetailScroll } from '../detail-scroll.tsx';
import './pins.css';

export const setPinned = (id: string, pinned: boolean) =>
  undoable(pinned ? 'rules.pin' : 'rules.unpin', { id }, (rule) => ({
    text: `${pinned ? 'Pinned for' : 'Unpinned from'} ${rule.projectName}`,
    revert: () => act(pinned ? 'rules.unpin' : 'rules.pin', { id: rule.id }, () => showToast({ text: 'Undone' })),
  }));

export function Pins({ rules }: { rules: PinnedRule[] }) {
  if (rules.length === 0) {
    return (
      <Empty icon={Pin} title="No pinned rules">
        <p>When a summary leaves out one of your rules, “Keep for this project” pins it here.</p>
      </Empty>
    );
  }
  return (
    <DetailScroll label="Pinned rules">
      {[...Map.groupBy(rules, ({ project }) => project)].map(([project, own]) => (
        <section key={project} className="pins" aria-label={project}>
          <h3 className="muted" title={project}>
            {own[0]?.projectName}
          </h3>
          <ul>
            {own.map(({ id, quote, title, pinnedAt }) => (
              <li key={id} className="row">
                <Pin />
                <span className="row-title selectable">{title.length > quote.length ? title : quote}</span>
                <Age at={pinnedAt} />
                <Button look="quiet" className="small" icon={PinOff} onPress={() => setPinned(id, false)}>
                  Unpin
                </Button>
              </li>
            ))}
          </ul>
        </section>
      ))}
    </DetailScroll>
  );
}
