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
  'Answer a question': ['shift+r'],
  'Make a task, or show it': ['n'],
  Undo: ['mod+z'],
};
const MOVE: Keys = {
  Next: ['j', 'arrowdown'],
  Previous: ['k', 'arrowup'],
  'Read the conversation': ['enter'],
  'Back to the list': ['escape'],
  'Previous or next list': ['[', ']'],
  'Filter by project or kind': ['f', 't'],
};
const SELECT: Keys = {
  'Select or deselect': ['x'],
  'Extend the selection': ['shift+j', 'shift+k'],
  'Select all': ['mod+a'],
  'Show the item’s session': ['s'],
  'Resume command or folder': ['o'],
};

const CHANGE_TASKS: Keys = {
  'New task or subtask': ['n', 'shift+n'],
  Edit: ['e'],
  'Add a note': ['t'],
  Start: ['s'],
  Complete: ['c'],
  'Block or unblock': ['b'],
  'Won’t do, or reopen': ['w', 'r'],
  Move: ['m'],
  Remove: ['backspace'],
};
const MOVE_IN_TASKS: Keys = {
  'Down or up': ['j', 'k'],
  'Close or open': ['arrowleft', 'arrowright'],
  'Close or open all': ['shift+h', 'shift+l'],
  'Go to the next task': ['g'],
  'Find a task': ['/'],
  'Read the details, and back': ['enter', 'escape'],
  'Details, journal or agent lists': ['[', ']'],
  'Show the task’s item': ['o'],
  'Choose the project': ['f'],
};

const FOR_ITEMS = { Decide: DECIDE, Move: MOVE, 'Select and act': SELECT };
const FOR_TASKS = {
  'Change a task': CHANGE_TASKS,
  'Move in the tree': MOVE_IN_TASKS,
  Edit: { 'Save a form': ['mod+enter'], Undo: ['mod+z'] },
};

const { 'Make a task, or show it': _task, ...DECIDE_IN_REVIEW } = DECIDE;
const FOR_COMPACTIONS = {
  Decide: { ...DECIDE_IN_REVIEW, Edit: ['e'] },
  Review: {
    'Review the items': ['v'],
    'Put all back': ['b'],
    'Next or previous missing entry': ['n', 'shift+n'],
    'Put it back, or take it back': ['shift+b'],
    'Pin or unpin its rule': ['shift+p'],
    'Fold or unfold the details': ['u'],
    'Show the queue': ['q'],
    'Show the item’s session': ['s'],
    Back: ['escape'],
  },
  'Move and select': {
    'Down or up': ['j', 'k'],
    'Previous or next list': ['[', ']'],
    'Select or deselect': ['x'],
    'Select all': ['mod+a'],
  },
};
const FOR_HANDOFF = {
  Handoff: { 'Edit the text': ['e'], Copy: ['c'], Save: ['mod+s'], 'Page or block': ['[', ']'] },
  Move: {
    'Next or previous session': ['j', 'k'],
    'Read the handoff': ['enter'],
    'Close the editor or evidence': ['escape'],
  },
};
const FOR_SEARCH = {
  Search: { 'Open Search': ['mod+k'], 'To the list, and back to the field': ['enter', '/'] },
  Filter: { 'By project': ['f'], 'By speaker': ['w'], 'By date': ['t'] },
  Hits: { 'Next or previous': ['arrowdown', 'arrowup'], 'Show the hit’s session': ['s'] },
};
const FOR_SESSIONS = {
  Sessions: {
    'Next or previous': ['j', 'k'],
    'Read the session, and back': ['enter', 'escape'],
    'Resume command or folder': ['o'],
    'Clear its questions': ['shift+d'],
    'Filter by project': ['f'],
    Undo: ['mod+z'],
  },
};
const FOR_VIEW: Record<string, Record<string, Keys>> = {
  sessions: FOR_SESSIONS,
  settings: {},
  tasks: FOR_TASKS,
  handoff: FOR_HANDOFF,
  compactions: FOR_COMPACTIONS,
  search: FOR_SEARCH,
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
  current: string;
  isOpen: boolean;
  onOpenChange: (isOpen: boolean) => void;
}

export function KeySheet({ views, current, ...state }: Props) {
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
            {Object.entries(FOR_VIEW[current] ?? FOR_ITEMS).map(([title, keys]) => (
              <Group key={title} title={title} keys={keys} />
            ))}
            <Group title="Go to" keys={go} />
          </div>
        </Dialog>
      </Modal>
    </ModalOverlay>
  );
}
