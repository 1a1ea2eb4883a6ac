import { Pencil } from 'lucide-react';
import { type KeyboardEvent, type SubmitEvent, useState } from 'react';
import { DialogTrigger, Popover } from 'react-aria-components';
import type { IntentItem } from '../../../shared/capture.ts';
import { editItem } from '../../common/actions.ts';
import { Button } from '../../common/button.tsx';
import { useKeys } from '../../common/keys.ts';
import { outcomeOf } from './item-detail.tsx';

const LONGEST = 2000;

function submitOnEnter(event: KeyboardEvent<HTMLTextAreaElement>) {
  if (event.key !== 'Enter' || event.shiftKey || event.nativeEvent.isComposing) return;
  event.preventDefault();
  event.currentTarget.form?.requestSubmit();
}

export function EditItem({ item }: { item: IntentItem }) {
  const [isOpen, setOpen] = useState(false);
  useKeys({ e: () => setOpen(true) });
  const before = { title: item.title, doneMeans: outcomeOf(item) };

  const submit = (event: SubmitEvent<HTMLFormElement>) => {
    event.preventDefault();
    setOpen(false);
    const form = new FormData(event.currentTarget);
    const changes = Object.entries(before).flatMap(([name, was]) => {
      const text = String(form.get(name)).trim();
      return text === was ? [] : [[name, text || null]];
    });
    if (changes.length > 0) editItem(item, Object.fromEntries(changes));
  };

  return (
    <DialogTrigger isOpen={isOpen} onOpenChange={setOpen}>
      <Button look="quiet" icon={Pencil} tip="Edit" hint="e" />
      <Popover className="floating" placement="bottom end" offset={4} aria-label="Edit item">
        <form className="item-form" onSubmit={submit}>
          <label>
            Title
            <input
              name="title"
              // biome-ignore lint/a11y/noAutofocus: The person has just opened this form.
              autoFocus
              maxLength={LONGEST}
              defaultValue={before.title}
              onFocus={({ target }) => target.select()}
            />
          </label>
          <label>
            Done means
            <textarea
              name="doneMeans"
              rows={3}
              maxLength={LONGEST}
              defaultValue={before.doneMeans}
              onKeyDown={submitOnEnter}
            />
          </label>
          <div className="row">
            <span className="muted">An empty field goes back to the original.</span>
            <Button look="primary" className="push" type="submit">
              Save
            </Button>
          </div>
        </form>
      </Popover>
    </DialogTrigger>
  );
}
