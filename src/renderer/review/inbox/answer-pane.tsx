import { Reply } from 'lucide-react';
import { useState } from 'react';
import type { Item } from '../../../shared/items.ts';
import { AnswerBox, useWaitingAnswer, WaitingAnswer } from '../../common/answer.tsx';
import { Button } from '../../common/button.tsx';
import { useKeys } from '../../common/keys.ts';
import { focusList } from '../long-list.tsx';

export function AnswerPane({ item }: { item: Item }) {
  const [isOpen, setOpen] = useState(false);
  const waiting = useWaitingAnswer(item);
  useKeys({ 'shift+r': waiting ? undefined : () => setOpen(true) });
  function close() {
    setOpen(false);
    focusList();
  }
  return (
    <div className="answer-pane">
      {waiting && <WaitingAnswer outgoing={waiting} />}
      {!waiting && isOpen && <AnswerBox item={item} onClose={close} />}
      {!waiting && !isOpen && (
        <Button icon={Reply} hint="shift+r" onPress={() => setOpen(true)}>
          Answer
        </Button>
      )}
    </div>
  );
}
