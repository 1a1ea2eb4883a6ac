import { useRef, useState } from 'react';
import type { HandoffFormat } from '../../../shared/handoffs.ts';
import { useAnswer } from '../../common/ask.ts';
import { useKeys } from '../../common/keys.ts';
import { Loaded } from '../../common/states.tsx';
import { Segments } from '../segments.tsx';
import { SessionPicker } from '../sessions/sessions.tsx';
import type { ViewProps } from '../view.tsx';
import { Sheet } from './sheet.tsx';
import './handoff.css';

const FORMATS: Record<HandoffFormat, string> = { page: 'Page', block: 'Block' };

interface DetailProps {
  session: string;
  format: HandoffFormat;
  onFormat: (format: HandoffFormat) => void;
  takeExport: () => boolean;
}

function Detail({ session, format, onFormat, takeExport }: DetailProps) {
  const answer = useAnswer('handoffs.compose', { session, format }, { keep: true });
  const formatChoice = (
    <Segments label="Format" choices={['page', 'block']} chosen={format} onChange={onFormat}>
      {(choice) => FORMATS[choice]}
    </Segments>
  );
  return (
    <section className="detail" aria-label="Session’s handoff">
      <Loaded answer={answer} what="this handoff">
        {(handoff) => (
          <Sheet
            key={`${handoff.session} ${handoff.format}`}
            handoff={handoff}
            formatChoice={formatChoice}
            takeExport={takeExport}
          />
        )}
      </Loaded>
    </section>
  );
}

export function HandoffView(view: ViewProps) {
  const [format, setFormat] = useState<HandoffFormat>('page');
  const pendingExport = useRef(view.route.exporting ? view.route.session : undefined);
  const takeExport = (session: string) => {
    const isPending = pendingExport.current === session;
    pendingExport.current = undefined;
    return isPending;
  };
  useKeys({ '[': () => setFormat('page'), ']': () => setFormat('block') });
  return (
    <SessionPicker {...view} title="Handoff" className="handoff">
      {(session) => (
        <Detail session={session} format={format} onFormat={setFormat} takeExport={() => takeExport(session)} />
      )}
    </SessionPicker>
  );
}
