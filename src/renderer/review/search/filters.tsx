import { CalendarDays, Check, type LucideIcon, UserRound } from 'lucide-react';
import { useState } from 'react';
import { Menu, MenuItem, MenuTrigger, Popover } from 'react-aria-components';
import type { Input } from '../../../shared/operations.ts';
import { SPEAKERS } from '../../../shared/wording.ts';
import { Button } from '../../common/button.tsx';
import { useKeys } from '../../common/keys.ts';

type Narrowing = Pick<Input<'search'>, 'speaker' | 'since' | 'before'>;

interface Filter {
  name: string;
  icon: LucideIcon;
  hint: string;
  /** By label. The first lets everything through. */
  choices: Record<string, () => Narrowing>;
}

/** The start of a day, so that the question stays the same from one moment to the next. */
function daysAgo(days: number): number {
  const today = new Date();
  return new Date(today.getFullYear(), today.getMonth(), today.getDate() - days).getTime();
}

export const FILTERS: Filter[] = [
  {
    name: 'Speaker',
    icon: UserRound,
    hint: 'w',
    choices: {
      Anyone: () => ({}),
      [SPEAKERS.person]: () => ({ speaker: 'person' }),
      [SPEAKERS.agent]: () => ({ speaker: 'agent' }),
    },
  },
  {
    name: 'Date',
    icon: CalendarDays,
    hint: 't',
    choices: {
      'Any time': () => ({}),
      Today: () => ({ since: daysAgo(0) }),
      Yesterday: () => ({ since: daysAgo(1), before: daysAgo(0) }),
      'Last 7 days': () => ({ since: daysAgo(6) }),
      'Last 30 days': () => ({ since: daysAgo(29) }),
      'Older than 30 days': () => ({ before: daysAgo(29) }),
    },
  },
];

/** The label chosen in each filter, by the filter's name. */
export type Chosen = Record<string, string>;

export const narrowingOf = (chosen: Chosen): Narrowing =>
  Object.assign({}, ...FILTERS.map(({ name, choices }) => choices[chosen[name] ?? '']?.()));

interface Props extends Filter {
  chosen: string | undefined;
  onChange: (label: string) => void;
}

export function FilterMenu({ name, icon, hint, choices, chosen, onChange }: Props) {
  const [isOpen, setOpen] = useState(false);
  useKeys({ [hint]: () => setOpen(true) });
  const labels = Object.keys(choices);
  const current = chosen ?? labels[0] ?? '';
  return (
    <MenuTrigger isOpen={isOpen} onOpenChange={setOpen}>
      <Button
        look="quiet"
        className={`filter ${current === labels[0] ? '' : 'accent'}`}
        icon={icon}
        tip={`Filter by ${name.toLowerCase()}`}
        hint={hint}
        aria-label={`${name}: ${current}`}
      >
        <span className="clip">{current}</span>
      </Button>
      <Popover className="floating" placement="bottom end" offset={4}>
        <Menu className="menu" selectionMode="single" selectedKeys={[current]}>
          {labels.map((label) => (
            <MenuItem key={label} id={label} className="menu-item" textValue={label} onAction={() => onChange(label)}>
              <Check className={label === current ? '' : 'unseen'} />
              {label}
            </MenuItem>
          ))}
        </Menu>
      </Popover>
    </MenuTrigger>
  );
}
