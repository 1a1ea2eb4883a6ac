import type { UseQueryResult } from '@tanstack/react-query';
import { CircleAlert, FolderSearch, Hourglass, type LucideIcon, TriangleAlert } from 'lucide-react';
import { type ReactNode, useEffect } from 'react';
import { ProgressBar } from 'react-aria-components';
import type { Progress } from '../../shared/health.ts';
import type { Overview } from '../../shared/operations.ts';
import { countOf, number } from '../../shared/wording.ts';
import { act, forgetUndo } from './actions.ts';
import { useAnswer } from './ask.ts';
import { Button } from './button.tsx';

export function Empty({ icon: Icon, title, children }: { icon: LucideIcon; title: string; children?: ReactNode }) {
  return (
    <div className="empty">
      <span className="empty-icon">
        <Icon />
      </span>
      <h2>{title}</h2>
      {children}
    </div>
  );
}

export function Failure({ what, error, retry }: { what: string; error: Error; retry: () => void }) {
  return (
    <div className="failure" role="alert">
      <Empty icon={CircleAlert} title={`Could not load ${what}`}>
        <p className="selectable">{error.message}</p>
        <Button onPress={retry}>Try again</Button>
      </Empty>
    </div>
  );
}

interface LoadedProps<Value> {
  answer: UseQueryResult<Value>;
  what: string;
  children: (value: Value) => ReactNode;
}

export function Loaded<Value>({ answer, what, children }: LoadedProps<Value>) {
  if (answer.error) return <Failure what={what} error={answer.error} retry={() => answer.refetch()} />;
  return answer.data === undefined ? <p className="loading">Loading…</p> : children(answer.data);
}

export function Indexing({ progress: { done, total } }: { progress: Progress }) {
  return (
    <ProgressBar className="indexing" aria-label="Reading sessions" value={done} maxValue={Math.max(total, 1)}>
      {({ percentage }) => (
        <>
          <span>Reading sessions</span>
          <span>{total > 0 && `${number(done)} of ${number(total)}`}</span>
          <span className="indexing-bar" style={{ width: `${percentage}%` }} />
        </>
      )}
    </ProgressBar>
  );
}

export function StillReading() {
  return (
    <Empty icon={Hourglass} title="Reading your sessions">
      <p>The newest come first. Anything left open will appear here.</p>
    </Empty>
  );
}

export function Unreadable({ count, onPress }: { count: number; onPress: () => void }) {
  if (count === 0) return null;
  return (
    <Button look="quiet" icon={TriangleAlert} className="strip warning" onPress={onPress}>
      {countOf(count, 'file')} could not be read
      <span className="strip-end">Details</span>
    </Button>
  );
}

export const hasNoHistory = ({ sessions, progress }: Overview) => sessions === 0 && !progress;

export function NoHistory({ skipped }: { skipped: number }) {
  const health = useAnswer('health', {});
  return (
    <Empty icon={FolderSearch} title={skipped > 0 ? 'No session could be read' : 'No sessions yet'}>
      <p>Loose Ends shows what your coding agent left open. It looked for transcripts in:</p>
      <Loaded answer={health} what="the source folders">
        {({ sources }) => (
          <ul className="looked-in">
            {sources.map(({ folder, exists }) => (
              <li key={folder}>
                <code className="selectable">{folder}</code>
                {!exists && ' (missing)'}
              </li>
            ))}
          </ul>
        )}
      </Loaded>
      <div className="row">
        <Button look="primary" onPress={() => act('app.showSample', { sample: true })}>
          Show sample sessions
        </Button>
        <Button onPress={() => act('sources.add', {})}>Add a folder…</Button>
      </div>
    </Empty>
  );
}

export function SampleBanner() {
  const sample = useAnswer('app.status', {}).data?.sample;
  // Samples have a store of their own, so a decision cannot be undone from the other side.
  useEffect(() => (sample === undefined ? undefined : forgetUndo), [sample]);
  if (!sample) return null;
  return (
    <section className="sample-banner" aria-label="Sample sessions">
      <span>These are sample sessions, not yours.</span>
      <Button look="quiet" className="accent" onPress={() => act('app.showSample', { sample: false })}>
        Show my sessions
      </Button>
    </section>
  );
}
