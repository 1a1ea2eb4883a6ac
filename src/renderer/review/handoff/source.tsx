import { X } from 'lucide-react';
import type { Evidence } from '../../../shared/handoffs.ts';
import { number } from '../../../shared/wording.ts';
import { useAnswer } from '../../common/ask.ts';
import { Button } from '../../common/button.tsx';
import { Loaded } from '../../common/states.tsx';
import { Conversation } from '../conversation/conversation.tsx';
import { DetailScroll } from '../detail-scroll.tsx';

interface Props {
  evidence: Evidence;
  isEarlier: boolean;
  onClose: () => void;
}

/** The conversation that a line of the handoff comes from. */
export function Source({ evidence, isEarlier, onClose }: Props) {
  const answer = useAnswer('handoffs.evidence', evidence);
  return (
    <div className="handoff-source">
      <div className="session-bar">
        <span className="muted">
          Line {number(evidence.line)} of {isEarlier ? 'another session’s' : 'the'} transcript
        </span>
        <Button look="quiet" className="small push" icon={X} tip="Close evidence" hint="escape" onPress={onClose} />
      </div>
      <DetailScroll label="Evidence">
        <Loaded answer={answer} what="the evidence">
          {(page) => <Conversation key={JSON.stringify(evidence)} session={evidence.session} page={page} />}
        </Loaded>
      </DetailScroll>
    </div>
  );
}
