import {
  Check,
  CircleMinus,
  CircleSlash,
  Ellipsis,
  FolderInput,
  ListPlus,
  type LucideIcon,
  MessageSquarePlus,
  Pencil,
  Play,
  RotateCcw,
  Trash2,
} from 'lucide-react';
import { Menu, MenuItem, MenuTrigger, Popover } from 'react-aria-components';
import { Button, Caps } from '../../common/button.tsx';
import { capsOf } from '../../common/key-caps.ts';
import { once, useKeys } from '../../common/keys.ts';
import type { Changes } from './changes.ts';
import { type Branch, isFinished } from './outline.ts';

export type Ask = 'add' | 'edit' | 'note' | 'block' | 'move';

type Action = [label: string, key: string, icon: LucideIcon, run: () => unknown];

/** What can be done to a task, as buttons, a menu and keys. */
export function Toolbar({ task, changes, ask }: { task: Branch; changes: Changes; ask: (what: Ask) => void }) {
  const { status } = task;
  const isOpen = !isFinished(task);
  const to = (next: Parameters<Changes['setStatus']>[1]) => () => changes.setStatus(task, next);
  const offered = (...actions: (Action | false)[]) => actions.filter((action) => action !== false);

  const first = offered(
    isOpen && status !== 'in_progress' && status !== 'blocked' && ['Start', 's', Play, to('in_progress')],
    status === 'blocked' && ['Unblock', 'b', RotateCcw, to('pending')],
    isOpen ? ['Complete', 'c', Check, to('complete')] : ['Reopen', 'r', RotateCcw, to('pending')],
  );
  const often = offered(
    ['Edit', 'e', Pencil, () => ask('edit')],
    ['Add a note', 't', MessageSquarePlus, () => ask('note')],
  );
  const more = offered(
    ['Add a subtask', 'shift+n', ListPlus, () => ask('add')],
    status === 'blocked' && ['Start', 's', Play, to('in_progress')],
    status === 'in_progress' && ['Back to pending', 'r', RotateCcw, to('pending')],
    isOpen && status !== 'blocked' && ['Block', 'b', CircleMinus, () => ask('block')],
    isOpen && ['Won’t do', 'w', CircleSlash, to('wont_do')],
    ['Move', 'm', FolderInput, () => ask('move')],
    ['Remove', 'backspace', Trash2, () => changes.remove(task)],
  );
  const keys = Object.fromEntries([...first, ...often, ...more].map(([, key, , run]) => [key, once(run)]));
  useKeys({ ...keys, delete: keys.backspace });

  return (
    <div className="detail-bar">
      {first.map(([label, key, icon, run]) => (
        <Button key={key} className="decision" icon={icon} hint={key} onPress={run}>
          {label}
        </Button>
      ))}
      <span className="push task-tools">
        {often.map(([label, key, icon, run]) => (
          <Button key={key} look="quiet" icon={icon} tip={label} hint={key} onPress={run} />
        ))}
        <MenuTrigger>
          <Button look="quiet" icon={Ellipsis} tip="More" />
          <Popover className="floating" placement="bottom end" offset={4}>
            <Menu className="menu">
              {more.map(([label, key, Icon, run]) => (
                <MenuItem key={key} className="menu-item" textValue={label} onAction={run}>
                  <Icon />
                  {label}
                  <span className="push" aria-hidden>
                    <Caps caps={capsOf(key)} />
                  </span>
                </MenuItem>
              ))}
            </Menu>
          </Popover>
        </MenuTrigger>
      </span>
    </div>
  );
}
