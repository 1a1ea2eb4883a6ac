import { X } from 'lucide-react';
import { Dialog, Heading, Modal, ModalOverlay } from 'react-aria-components';
import { Button, Caps } from '../common/button.tsx';
import { capsOf } from '../common/key-caps.ts';

type Keys = Record<string, string[]>;

const DECIDE: Keys = {
  Approve: ['a'],
  Complete: ['c'],
  Dismiss: ['d'],
  Reopen: ['r'],
  'Set priority': ['p'],
  Undo: ['mod+z'],
};
const MOVE: Keys = {
  Next: ['j', 'arrowdown'],
  Previous: ['k', 'arrowup'],
  'Read the conversation': ['enter'],
  'Back to the list': ['escape'],
  'Previous or next shelf': ['[', ']'],
  'Filter by project or kind': ['f', 't'],
};
const SELECT: Keys = {
  'Select or deselect': ['x'],
  'Extend the selection': ['shift+j', 'shift+k'],
  'Select all': ['mod+a'],
  'Show the item’s session': ['s'],
  'Resume command or folder': ['o'],
  'Clear a session’s questions': ['shift+d'],
};

function Group({ title, keys }: { title: string; keys: Keys }) {
  return (
    <div>
      <h3 className="muted">{title}</h3>
      <dl>
        {Object.entries(keys).map(([does, names]) => (
          <div key={does} className="row">
            <dt>{does}</dt>
            <dd className="row push">
              {names.map((name) => (
                <Caps key={name} caps={capsOf(name)} />
              ))}
            </dd>
          </div>
        ))}
      </dl>
    </div>
  );
}

interface Props {
  views: { label: string; key: string }[];
  isOpen: boolean;
  onOpenChange: (isOpen: boolean) => void;
}

export function KeySheet({ views, ...state }: Props) {
  const go = Object.fromEntries(views.map(({ label, key }) => [label, [key]]));
  return (
    <ModalOverlay className="backdrop" isDismissable {...state}>
      <Modal className="floating sheet">
        <Dialog>
          <div className="row">
            <Heading slot="title">Keyboard shortcuts</Heading>
            <Button slot="close" look="quiet" className="push" icon={X} aria-label="Close" />
          </div>
          <div className="sheet-groups">
            <Group title="Decide" keys={DECIDE} />
            <Group title="Move" keys={MOVE} />
            <Group title="Select and act" keys={SELECT} />
            <Group title="Go to" keys={{ ...go, 'This sheet': ['?'] }} />
          </div>
        </Dialog>
      </Modal>
    </ModalOverlay>
  );
}
