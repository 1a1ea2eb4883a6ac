import { type ReactNode, useState } from 'react';
import { Dialog, Heading, Modal, ModalOverlay } from 'react-aria-components';
import type { Forgettable } from '../../../shared/privacy.ts';
import { countOf, TRANSCRIPTS_STAY } from '../../../shared/wording.ts';
import { act } from '../../common/actions.ts';
import { useAnswer } from '../../common/ask.ts';
import { Button } from '../../common/button.tsx';
import { showToast } from '../../common/toast.tsx';
import './confirm.css';

interface Props {
  title: string;
  action: string;
  onConfirm: () => Promise<unknown>;
  onClose: () => void;
  children: ReactNode;
}

/** Asks before something that cannot be undone. Enter and Escape both cancel. */
export function Confirm({ title, action, onConfirm, onClose, children }: Props) {
  const [isBusy, setBusy] = useState(false);
  function confirm() {
    setBusy(true);
    void onConfirm().then(onClose);
  }
  return (
    <ModalOverlay className="backdrop" isOpen isDismissable onOpenChange={onClose}>
      <Modal className="floating confirm">
        <Dialog>
          <Heading slot="title">{title}</Heading>
          {children}
          <p className="muted">{TRANSCRIPTS_STAY}</p>
          <div className="row">
            <Button className="push" autoFocus isDisabled={isBusy} onPress={onClose}>
              Cancel
            </Button>
            <Button className="destructive" isDisabled={isBusy} onPress={confirm}>
              {action}
            </Button>
          </div>
        </Dialog>
      </Modal>
    </ModalOverlay>
  );
}

interface ForgetProps {
  target: Forgettable;
  name: string;
  onForgotten?: () => void;
  onClose: () => void;
}

export function ConfirmForget({ target, name, onForgotten, onClose }: ForgetProps) {
  const plan = useAnswer('data.forgetting', target).data;
  const forget = () =>
    act('data.forget', target, ({ sessions }) => {
      showToast({ text: `Forgot ${countOf(sessions.length, 'session')}` });
      onForgotten?.();
    });
  const isOne = target.kind === 'session';
  const what = isOne ? 'this session' : plan ? countOf(plan.sessions.length, 'session') : 'these sessions';
  return (
    <Confirm title={`Forget ${what} for good?`} action="Forget" onConfirm={forget} onClose={onClose}>
      <p className="selectable">{name}</p>
      <p>
        The conversation, its items and your decisions on them are removed from Loose Ends, and never read again. This
        cannot be undone.
        {!isOne && ' New sessions there are read, unless the folder is excluded.'}
        {!!plan?.damagedCopies.length && ' The damaged stores that a repair set aside are removed too.'}
      </p>
    </Confirm>
  );
}
