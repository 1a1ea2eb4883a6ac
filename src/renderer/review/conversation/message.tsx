import { ChevronRight, CircleCheck } from 'lucide-react';
import { memo, useState } from 'react';
import type { Message } from '../../../shared/sessions.ts';
import { countOf } from '../../../shared/wording.ts';
import { dateOf } from '../../common/age.tsx';
import { Button } from '../../common/button.tsx';
import { Markdown, Plain } from './markdown.tsx';

const FOLD_CHARACTERS = 1800;
const FOLD_LINES = 30;

function Tools({ message: { text, mark } }: { message: Message }) {
  const calls = text.split('\n');
  return (
    <details className="tools" open={mark !== undefined}>
      <summary>
        <ChevronRight />
        <span className="tools-count">{countOf(calls.length, 'tool call')}</span>
        <span className="tools-first clip">{calls[0]}</span>
      </summary>
      <Plain text={text} mark={mark} />
    </details>
  );
}

function Spoken({ message: { speaker, text, mark, at }, continues }: { message: Message; continues: boolean }) {
  const [isUnfolded, setUnfolded] = useState(false);
  const isFolded = !mark && !isUnfolded && (text.length > FOLD_CHARACTERS || text.split('\n').length > FOLD_LINES);
  const Text = speaker === 'agent' ? Markdown : Plain;
  return (
    <>
      {!continues && (
        <div className="speaker">
          {speaker === 'agent' ? 'Agent' : 'You'}
          <span className="age">{dateOf(at)}</span>
        </div>
      )}
      <div className="prose" data-folded={isFolded || undefined}>
        <Text text={text} mark={mark} />
      </div>
      {isFolded && (
        <Button look="quiet" className="small accent unfold" onPress={() => setUnfolded(true)}>
          Show whole message
        </Button>
      )}
    </>
  );
}

interface Props {
  message: Message;
  closes: boolean;
  /** The agent is already named above. */
  continues: boolean;
}

export const MessageView = memo(function MessageView({ message, closes, continues }: Props) {
  const { speaker, text, mark, omitted } = message;
  return (
    <li className="message" data-speaker={speaker} data-marked={mark && true}>
      {speaker === 'tools' && <Tools message={message} />}
      {speaker === 'note' && <Plain text={text} mark={mark} />}
      {(speaker === 'agent' || speaker === 'person') && <Spoken message={message} continues={continues} />}
      {omitted > 0 && <p className="muted">{countOf(omitted, 'more character')} not shown</p>}
      {closes && (
        <p className="closes">
          <CircleCheck />
          Closed here
        </p>
      )}
    </li>
  );
});
