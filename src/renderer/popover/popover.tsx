import { AppWindow, Archive, CheckCheck, ChevronRight, Settings } from 'lucide-react';
import type { Overview } from '../../shared/operations.ts';
import { countOf, number } from '../../shared/wording.ts';
import { act, undo } from '../common/actions.ts';
import { useAnswer } from '../common/ask.ts';
import { Button } from '../common/button.tsx';
import { stepFocus, useKeys } from '../common/keys.ts';
import { ModelsPaused } from '../common/model-marks.tsx';
import { AgentCount } from '../common/session-facts.tsx';
import {
  Empty,
  hasNoHistory,
  Indexing,
  Loaded,
  NoHistory,
  SampleBanner,
  StillReading,
  Unreadable,
} from '../common/states.tsx';
import { Toasts } from '../common/toast.tsx';
import { Cards, openWindow, useBatches } from './cards.tsx';

const step = (by: 1 | -1) => stepFocus('[data-stop]', by);

function headline(overview: Overview): string {
  if (overview.count > 0) return `${number(overview.count)} open`;
  const isUnsure = overview.sessions === 0 || overview.progress || overview.skipped > 0;
  if (isUnsure) return '';
  return overview.older > 0 ? 'Nothing recent' : 'Nothing open';
}

function Body({ overview, batches }: { overview: Overview; batches: ReturnType<typeof useBatches> }) {
  if (overview.cards.length > 0) return <Cards cards={overview.cards} {...batches} />;
  if (hasNoHistory(overview)) return <NoHistory skipped={overview.skipped} />;
  if (overview.progress) return <StillReading />;
  return (
    <Empty
      icon={CheckCheck}
      title={overview.skipped > 0 ? 'Nothing recent in what could be read' : 'No recent loose ends'}
    >
      <p>No session is running, and none left anything open in the last three days.</p>
    </Empty>
  );
}

export function Popover() {
  const batches = useBatches();
  // One more than are shown tells that there are more.
  const answer = useAnswer('overview', { limit: batches.shown + 1 }, { keep: true });
  const overview = answer.error ? undefined : answer.data;
  const openInbox = () => openWindow({ view: 'inbox' });
  const openSettings = () => openWindow({ view: 'settings' });

  useKeys({
    j: () => step(1),
    k: () => step(-1),
    arrowdown: () => step(1),
    arrowup: () => step(-1),
    escape: () => act('popover.hide', {}),
    w: openInbox,
    'mod+,': openSettings,
    'mod+z': undo,
  });

  return (
    <div className="popover">
      <header>
        <h1>Loose Ends</h1>
        <span className={overview?.count ? 'tag accent' : 'muted'}>{overview && headline(overview)}</span>
        <Button look="quiet" className="push" icon={AppWindow} tip="Open window" hint="w" onPress={openInbox} />
        <Button look="quiet" icon={Settings} tip="Settings" hint="mod+," onPress={openSettings} />
      </header>
      <SampleBanner />
      <main>
        <Loaded answer={answer} what="your sessions">
          {(loaded) => (
            <AgentCount value={loaded.agents}>
              <Body overview={loaded} batches={batches} />
            </AgentCount>
          )}
        </Loaded>
      </main>
      <footer>
        <Toasts />
        {overview?.progress && <Indexing progress={overview.progress} />}
        <ModelsPaused onPress={openSettings} />
        <Unreadable count={overview?.skipped ?? 0} onPress={openSettings} />
        {overview && overview.older > 0 && (
          <Button
            look="quiet"
            className="strip"
            icon={Archive}
            data-stop
            onPress={() => openWindow({ view: 'inbox', shelf: 'older' })}
          >
            {countOf(overview.older, 'older item')}
            <ChevronRight className="push" />
          </Button>
        )}
      </footer>
    </div>
  );
}
