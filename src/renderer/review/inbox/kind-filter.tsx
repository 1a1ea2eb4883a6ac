import { Check, ListFilter } from 'lucide-react';
import { useState } from 'react';
import { Menu, MenuItem, MenuTrigger, Popover } from 'react-aria-components';
import type { ItemKind } from '../../../shared/items.ts';
import { number } from '../../../shared/wording.ts';
import { Button } from '../../common/button.tsx';
import { useKeys } from '../../common/keys.ts';
import { KINDS } from '../../common/kinds.tsx';

interface Props {
  counts: Partial<Record<ItemKind, number>>;
  kinds: ItemKind[];
  onChange: (kinds: ItemKind[]) => void;
}

export function KindFilter({ counts, kinds, onChange }: Props) {
  const [isOpen, setOpen] = useState(false);
  const offered = (Object.keys(KINDS) as ItemKind[]).filter((kind) => counts[kind] || kinds.includes(kind));
  const matters = offered.length > 1 || kinds.length > 0;
  useKeys({ t: () => setOpen(matters) });
  if (!matters) return null;

  const name = kinds.map((kind) => `${KINDS[kind].label}s`).join(', ') || 'All kinds';
  return (
    <MenuTrigger isOpen={isOpen} onOpenChange={setOpen}>
      <Button
        look="quiet"
        className={`filter ${kinds.length > 0 ? 'accent' : ''}`}
        icon={ListFilter}
        tip="Filter by kind"
        hint="t"
        aria-label={`Kind: ${name}`}
      >
        <span className="clip">{name}</span>
      </Button>
      <Popover className="floating" placement="bottom end" offset={4}>
        <Menu
          className="menu"
          selectionMode="multiple"
          escapeKeyBehavior="none"
          selectedKeys={kinds}
          onSelectionChange={(keys) => onChange(keys === 'all' ? [] : offered.filter((kind) => keys.has(kind)))}
        >
          {offered.map((kind) => {
            const { label, icon: Icon } = KINDS[kind];
            return (
              <MenuItem key={kind} id={kind} className="menu-item" textValue={label}>
                <Check className={kinds.includes(kind) ? '' : 'unseen'} />
                <Icon />
                {label}s<span className="push muted">{number(counts[kind] ?? 0)}</span>
              </MenuItem>
            );
          })}
        </Menu>
      </Popover>
    </MenuTrigger>
  );
}
