import { Check, ChevronDown, Folder } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import {
  Autocomplete,
  Input,
  Menu,
  MenuItem,
  MenuTrigger,
  Popover,
  SearchField,
  useFilter,
} from 'react-aria-components';
import { number } from '../../shared/wording.ts';
import { useAnswer } from '../common/ask.ts';
import { Button } from '../common/button.tsx';
import { useKeys } from '../common/keys.ts';
import { Loaded } from '../common/states.tsx';

const ALL = 'all';

interface MenuProps {
  chosen?: string | undefined;
  /** Offers "All projects", which is chosen as undefined. */
  withAll?: boolean;
  without?: string[];
  onChoose: (project: string | undefined) => void;
}

function Choice({
  id,
  name,
  isChosen,
  children,
}: {
  id: string;
  name: string;
  isChosen: boolean;
  children?: ReactNode;
}) {
  return (
    <MenuItem id={id} className="menu-item" textValue={id === ALL ? name : `${name} ${id}`}>
      <Check className={isChosen ? '' : 'unseen'} />
      <span className="menu-name clip">{name}</span>
      {children}
    </MenuItem>
  );
}

function Choices({ chosen, withAll, without = [], onChoose }: MenuProps) {
  const { contains } = useFilter({ sensitivity: 'base' });
  return (
    <Loaded answer={useAnswer('projects.list', {})} what="projects">
      {(projects) => (
        <Autocomplete filter={contains}>
          <SearchField aria-label="Find a project" autoFocus>
            <Input className="menu-search" placeholder="Find a project…" />
          </SearchField>
          <Menu
            className="menu"
            onAction={(key) => onChoose(key === ALL ? undefined : String(key))}
            renderEmptyState={() => <p className="menu-item muted">No project matches.</p>}
          >
            {withAll && <Choice id={ALL} name="All projects" isChosen={!chosen} />}
            {projects
              .filter(({ path }) => !without.includes(path))
              .map(({ path, name, openCount }) => (
                <Choice key={path} id={path} name={name} isChosen={path === chosen}>
                  <span className="menu-path muted clip">{path}</span>
                  {openCount > 0 && <span className="tag">{number(openCount)}</span>}
                </Choice>
              ))}
          </Menu>
        </Autocomplete>
      )}
    </Loaded>
  );
}

export function ProjectMenu(props: MenuProps) {
  return (
    <Popover className="floating project-menu" placement="bottom start" offset={4}>
      <Choices {...props} />
    </Popover>
  );
}

export function useProjectName() {
  const projects = useAnswer('projects.list', {}).data;
  return (path: string) => projects?.find((project) => project.path === path)?.name ?? path;
}

interface FilterProps {
  project: string | undefined;
  withAll?: boolean;
  onChange: MenuProps['onChoose'];
}

export function ProjectFilter({ project, withAll = true, onChange }: FilterProps) {
  const [isOpen, setOpen] = useState(false);
  const nameOf = useProjectName();
  const name = project ? nameOf(project) : 'All projects';
  useKeys({ f: () => setOpen(true) });
  return (
    <MenuTrigger isOpen={isOpen} onOpenChange={setOpen}>
      <Button
        look="quiet"
        className={`filter ${project ? 'accent' : ''}`}
        icon={Folder}
        tip="Filter by project"
        hint="f"
        aria-label={`Project: ${name}`}
      >
        <span className="clip">{name}</span>
        <ChevronDown />
      </Button>
      <ProjectMenu withAll={withAll} chosen={project} onChoose={onChange} />
    </MenuTrigger>
  );
}
