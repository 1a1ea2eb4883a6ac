import { Clock, Copy, SendHorizontal } from 'lucide-react';
import { type KeyboardEvent, useState } from 'react';
import type { Item } from '../../shared/items.ts';
import type { Outgoing } from '../../shared/plugin.ts';
import { act } from './actions.ts';
import { useAnswer } from './ask.ts';
import { Button } from './button.tsx';
import { showToast } from './toast.tsx';
import './styles/answer.css';

/** What was typed and not sent, by question, so that closing a box loses nothing. */
const drafts = new Map<string, string>();

export function takeBack({ session, item, answer }: Outgoing) {
  return act('outbox.takeBack', { session, items: [item], isAnswer: answer !== null }, () => {
    if (answer) drafts.set(item, answer);
    showToast({ text: 'Taken back' });
  });
}

export const useWaitingAnswer = ({ id }: Item) =>
  useAnswer('outbox.list', {}).data?.find(({ item, answer }) => item === id && answer);

export function WaitingAnswer({ outgoing }: { outgoing: Outgoing }) {
  return (
    <div className="answer answer-waiting" role="status">
      <p className="answer-text selectable">{outgoing.answer}</p>
      <div className="answer-foot">
        <Clock />
        <span>Waiting for the next prompt</span>
        <Button look="quiet" className="small push" data-stop onPress={() => takeBack(outgoing)}>
          Take back
        </Button>
      </div>
    </div>
  );
}

interface Props {
  item: Item;
  /** Off where the conversation is on screen anyway. */
  showsParagraph?: boolean;
  onClose: () => void;
}

const reveal = (box: HTMLElement | null) => void box?.scrollIntoView({ block: 'nearest' });

export function AnswerBox({ item, showsParagraph, onClose }: Props) {
  const { data: box, error } = useAnswer('answers.box', { id: item.id });
  const [text, setText] = useState(drafts.get(item.id) ?? '');
  if (!box) return error && <p className="answer muted">{error.message}</p>;
  const [before, question, after] = box.paragraph;

  function submit() {
    if (!text.trim()) return;
    const input = { id: item.id, text };
    if (box?.obstacle) {
      void act('answers.copy', input, () => showToast({ text: 'Answer copied. Paste it into the session.' }));
      return;
    }
    void act('answers.send', input, ({ answer }) => {
      drafts.delete(item.id);
      if (answer !== text.trim()) showToast({ text: 'A secret in the answer was masked, and will not be sent' });
      onClose();
    });
  }

  function onKeyDown(event: KeyboardEvent) {
    const action = { Escape: onClose, Enter: submit }[event.key];
    if (!action || event.shiftKey || event.nativeEvent.isComposing) return;
    event.preventDefault();
    action();
  }

  return (
    <div className="answer" ref={reveal}>
      {showsParagraph && (
        <blockquote className="answer-text selectable">
          {before}
          <mark ref={reveal}>{question}</mark>
          {after}
        </blockquote>
      )}
      <textarea
        // biome-ignore lint/a11y/noAutofocus: The person has just asked for this box.
        autoFocus
        aria-label="Your answer"
        placeholder="Your answer"
        maxLength={4000}
        value={text}
        onChange={({ target }) => {
          drafts.set(item.id, target.value);
          setText(target.value);
        }}
        onKeyDown={onKeyDown}
      />
      <div className="answer-foot">
        <span>{box.obstacle ?? 'It goes with your next prompt in that session.'}</span>
        <Button
          look="primary"
          className="small push"
          icon={box.obstacle ? Copy : SendHorizontal}
          isDisabled={!text.trim()}
          onPress={submit}
        >
          {box.obstacle ? 'Copy answer' : 'Send'}
        </Button>
      </div>
    </div>
  );
}
