import { Flag } from 'lucide-react';
import { type SubmitEvent, useState } from 'react';
import { DialogTrigger, Popover } from 'react-aria-components';
import type { Item } from '../../../shared/items.ts';
import { prioritise } from '../../common/actions.ts';
import { Button } from '../../common/button.tsx';
import { useKeys } from '../../common/keys.ts';

export function Priority({ items }: { items: Item[] }) {
  const highest = items.reduce((most, { priority }) => Math.max(most, priority), 1);
  const [isOpen, setOpen] = useState(false);
  useKeys({ p: () => setOpen(true) });

  const submit = (event: SubmitEvent<HTMLFormElement>) => {
    event.preventDefault();
    setOpen(false);
    prioritise(items, Number(new FormData(event.currentTarget).get('priority')));
  };

  return (
    <DialogTrigger isOpen={isOpen} onOpenChange={setOpen}>
      <Button
        look="quiet"
        className="push"
        icon={Flag}
        tip="Set priority"
        hint="p"
        aria-label={items.length > 1 ? 'Priority' : `Priority ${highest}`}
      >
        {items.length === 1 && highest}
      </Button>
      <Popover className="floating" placement="bottom end" offset={4} aria-label="Set priority">
        <form className="priority-form row" onSubmit={submit}>
          <label className="row">
            Priority, 1 to 100
            <input
              name="priority"
              type="number"
              min={1}
              max={100}
              required
              // biome-ignore lint/a11y/noAutofocus: The person has just opened this form.
              autoFocus
              defaultValue={highest}
              onFocus={({ target }) => target.select()}
            />
          </label>
          <Button look="primary" type="submit">
            Set
          </Button>
        </form>
      </Popover>
    </DialogTrigger>
  );
}
