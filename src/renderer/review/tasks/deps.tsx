import { Plus, X } from 'lucide-react';
import { useState } from 'react';
import { DialogTrigger, Popover } from 'react-aria-components';
import { Button } from '../../common/button.tsx';
import type { Outline } from './outline.ts';
import { TaskPicker } from './picker.tsx';

interface Props {
  id: string | undefined;
  deps: string[];
  outline: Outline;
  onChange: (deps: string[]) => void;
}

export function Deps({ id, deps, outline, onChange }: Props) {
  const [isOpen, setOpen] = useState(false);
  return (
    <div className="task-chips">
      {deps.map((dep) => {
        const title = outline.byId.get(dep)?.title ?? dep;
        const drop = () => onChange(deps.filter((other) => other !== dep));
        return (
          <Button key={dep} className="small" aria-label={`Do not depend on ${title}`} onPress={drop}>
            <span className="clip">{title}</span>
            <X />
          </Button>
        );
      })}
      <DialogTrigger isOpen={isOpen} onOpenChange={setOpen}>
        <Button look="quiet" className="small" icon={Plus}>
          Add a dependency
        </Button>
        <Popover className="floating project-menu" placement="top start" offset={4} aria-label="Add a dependency">
          <TaskPicker
            label="Find a task"
            choices={isOpen ? outline.branches.filter((it) => it.id !== id && !deps.includes(it.id)) : []}
            onChoose={(dep) => {
              setOpen(false);
              if (dep) onChange([...deps, dep]);
            }}
          />
        </Popover>
      </DialogTrigger>
    </div>
  );
}
