import { Dialog, Heading, Modal, ModalOverlay } from 'react-aria-components';
import type { Clash } from '../../../shared/handoff-operations.ts';
import { countOf, HANDOFF_HOLDS } from '../../../shared/wording.ts';
import { Button } from '../../common/button.tsx';

const TAGS = { '-': 'del', '+': 'ins' } as const;
const MOST_LINES = 5000;

interface Props {
  clash: Clash;
  onReplace: () => void;
  onCancel: () => void;
}

export function ReplaceDialog({ clash: { path, holds, difference }, onReplace, onCancel }: Props) {
  const lost = difference.filter((line) => line.startsWith('-')).length;
  return (
    <ModalOverlay className="backdrop" isOpen isDismissable onOpenChange={onCancel}>
      <Modal className="floating handoff-replace">
        <Dialog>
          <Heading slot="title">Replace what is in HANDOFF.md?</Heading>
          <p className="why">
            <code className="selectable">{path}</code> holds {HANDOFF_HOLDS[holds]}.
          </p>
          {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard can only scroll what it can focus */}
          <section className="handoff-difference selectable" aria-label="Difference" tabIndex={0}>
            {difference.slice(0, MOST_LINES).map((line, at) => {
              const Tag = TAGS[line[0] as keyof typeof TAGS] ?? 'div';
              return <Tag key={at}>{line === '@' ? ' ⋯' : `${line[0]} ${line.slice(1)}`}</Tag>;
            })}
            {difference.length > MOST_LINES && <div>and {countOf(difference.length - MOST_LINES, 'more line')}</div>}
          </section>
          <div className="row">
            <span className="muted">{countOf(lost, 'line')} would be lost.</span>
            <Button className="push" autoFocus onPress={onCancel}>
              Keep the file
            </Button>
            <Button look="primary" onPress={onReplace}>
              Replace
            </Button>
          </div>
        </Dialog>
      </Modal>
    </ModalOverlay>
  );
}
