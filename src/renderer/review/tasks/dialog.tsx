import { X } from 'lucide-react';
import { type KeyboardEvent, type ReactNode, type SubmitEvent, useState } from 'react';
import { Dialog, Heading, Modal, ModalOverlay } from 'react-aria-components';
import { Button } from '../../common/button.tsx';

interface Props {
  title: string;
  /** The task that it is about. */
  about?: string | undefined;
  onClose: () => void;
  children: ReactNode;
}

/** A click beside it does not close it, because that would throw away what was typed. */
export function TaskDialog({ title, about, onClose, children }: Props) {
  return (
    <ModalOverlay className="backdrop task-backdrop" isOpen onOpenChange={onClose}>
      <Modal className="floating task-dialog">
        <Dialog>
          <div className="row task-dialog-head">
            <Heading slot="title">{title}</Heading>
            <span className="muted clip">{about}</span>
            <Button slot="close" look="quiet" className="push" icon={X} aria-label="Close" excludeFromTabOrder />
          </div>
          {children}
        </Dialog>
      </Modal>
    </ModalOverlay>
  );
}

interface FormProps {
  action: string;
  isDisabled?: boolean;
  problem?: string | undefined;
  onSubmit: () => Promise<unknown>;
  children: ReactNode;
}

export function Form({ action, isDisabled, problem, onSubmit, children }: FormProps) {
  const [isBusy, setBusy] = useState(false);
  const [failure, setFailure] = useState<string>();

  async function submit(event: SubmitEvent) {
    event.preventDefault();
    if (isBusy || isDisabled) return;
    setBusy(true);
    setFailure(undefined);
    await onSubmit().catch((error: Error) => setFailure(error.message));
    setBusy(false);
  }
  function onKey(event: KeyboardEvent<HTMLFormElement>) {
    if (event.key !== 'Enter' || !(event.ctrlKey || event.metaKey)) return;
    event.preventDefault();
    event.stopPropagation();
    event.currentTarget.requestSubmit();
  }

  return (
    <form className="task-form" onSubmit={submit} onKeyDownCapture={onKey}>
      <div className="task-fields">{children}</div>
      <div className="row task-dialog-foot">
        <p className="danger selectable" role="alert">
          {failure ?? problem}
        </p>
        <Button look="primary" className="push" type="submit" hint="mod+enter" isDisabled={isDisabled}>
          {action}
        </Button>
      </div>
    </form>
  );
}
