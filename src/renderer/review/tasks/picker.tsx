import { CornerLeftUp } from 'lucide-react';
import { useState } from 'react';
import { Autocomplete, Input, Menu, MenuItem, SearchField } from 'react-aria-components';
import { number } from '../../../shared/wording.ts';
import { StatusIcon } from '../../common/task-status.tsx';
import { type Branch, matcherFor } from './outline.ts';

const SHOWN = 50;
/** No task's id starts with a slash. */
const TOP = '/';

interface Props {
  label: string;
  choices: Branch[];
  /** Offers "Top level", which is chosen as undefined. */
  withTop?: boolean;
  onChoose: (id: string | undefined) => void;
}

/** Finds one task among any number, by words of its title or id. */
export function TaskPicker({ label, choices, withTop, onChoose }: Props) {
  const [search, setSearch] = useState('');
  const matches = choices.filter(matcherFor(search));
  return (
    <Autocomplete inputValue={search} onInputChange={setSearch}>
      <SearchField aria-label={label} autoFocus>
        <Input className="menu-search" placeholder={`${label}…`} />
      </SearchField>
      <Menu
        className="menu"
        aria-label={label}
        onAction={(key) => onChoose(key === TOP ? undefined : String(key))}
        renderEmptyState={() => <p className="menu-item muted">No task matches.</p>}
      >
        {withTop && 'top level'.includes(search.trim().toLowerCase()) && (
          <MenuItem id={TOP} className="menu-item" textValue="Top level">
            <CornerLeftUp />
            Top level
          </MenuItem>
        )}
        {matches.slice(0, SHOWN).map(({ id, title, status, parent }) => (
          <MenuItem key={id} id={id} className="menu-item" textValue={title}>
            <StatusIcon status={status} />
            <span className="clip">{title}</span>
            <span className="menu-path muted clip">{parent?.title}</span>
          </MenuItem>
        ))}
      </Menu>
      {matches.length > SHOWN && (
        <p className="menu-item muted picker-more">{number(matches.length - SHOWN)} more. Type to narrow the list.</p>
      )}
    </Autocomplete>
  );
}
