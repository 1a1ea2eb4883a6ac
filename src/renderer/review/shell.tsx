import {
  FileOutput,
  FoldVertical,
  Inbox as InboxIcon,
  Keyboard,
  ListTree,
  type LucideIcon,
  MessagesSquare,
  Search as SearchIcon,
  Settings as SettingsIcon,
} from 'lucide-react';
import { type ComponentType, useEffect, useState } from 'react';
import icon from '../../../resources/icon.svg';
import type { Route } from '../../shared/operations.ts';
import { number } from '../../shared/wording.ts';
import { undo } from '../common/actions.ts';
import { useAnswer } from '../common/ask.ts';
import { Button } from '../common/button.tsx';
import { useKeys } from '../common/keys.ts';
import { AgentCount } from '../common/session-facts.tsx';
import { Indexing, Loaded, SampleBanner, Unreadable } from '../common/states.tsx';
import { Toasts } from '../common/toast.tsx';
import { Compactions } from './compactions/compactions.tsx';
import { HandoffView } from './handoff/handoff.tsx';
import { Inbox } from './inbox/inbox.tsx';
import { KeySheet } from './key-sheet.tsx';
import { ProjectFilter } from './project-filter.tsx';
import { Search } from './search/search.tsx';
import { Sessions } from './sessions/sessions.tsx';
import { Settings } from './settings/settings.tsx';
import { Tasks } from './tasks/tasks.tsx';
import type { ViewProps } from './view.tsx';

/** In the sidebar's order, which also gives each view its number key. */
const VIEWS: Record<Route['view'], { label: string; icon: LucideIcon; View: ComponentType<ViewProps> }> = {
  inbox: { label: 'Inbox', icon: InboxIcon, View: Inbox },
  sessions: { label: 'Sessions', icon: MessagesSquare, View: Sessions },
  compactions: { label: 'Compactions', icon: FoldVertical, View: Compactions },
  tasks: { label: 'Tasks', icon: ListTree, View: Tasks },
  handoff: { label: 'Handoff', icon: FileOutput, View: HandoffView },
  search: { label: 'Search', icon: SearchIcon, View: Search },
  settings: { label: 'Settings', icon: SettingsIcon, View: Settings },
};
const ENTRIES = (Object.keys(VIEWS) as Route['view'][]).map((view, at) => ({ ...VIEWS[view], view, key: `${at + 1}` }));

function Frame({ start, sample }: { start: Route; sample: boolean }) {
  const [{ route, visit }, setPlace] = useState({ route: start, visit: 0 });
  const [filter, setFilter] = useState<{ project?: string; sample?: boolean }>({});
  const [showKeys, setShowKeys] = useState(false);
  const overview = useAnswer('overview', { limit: 1 }).data;
  const project = filter.sample === sample ? filter.project : undefined;
  const navigate = (to: Route) => setPlace({ route: to, visit: visit + 1 });

  useEffect(
    () =>
      window.looseEnds.subscribe((signal) => {
        if (signal.type !== 'navigate') return;
        // The popover and notifications reach across projects, so a filter could hide what they point at.
        setFilter({});
        setPlace((place) => ({ route: signal.route, visit: place.visit + 1 }));
      }),
    [],
  );

  useKeys({
    ...Object.fromEntries(
      ENTRIES.flatMap(({ view, key }) => [key, `mod+${key}`].map((name) => [name, () => navigate({ view })])),
    ),
    'mod+,': () => navigate({ view: 'settings' }),
    'mod+k': () => navigate({ view: 'search' }),
    'mod+z': undo,
    '?': () => setShowKeys(true),
  });

  const { View } = VIEWS[route.view];
  const chooseProject = (path: string | undefined) => {
    setFilter({ project: path, sample });
    navigate({ view: route.view });
  };

  return (
    <div className="shell">
      <nav className="sidebar" aria-label="Views">
        <div className="brand">
          <img src={icon} alt="" />
          <span className="wide-only">Loose Ends</span>
        </div>
        {ENTRIES.map(({ view, label, icon, key }) => (
          <Button
            key={view}
            look="quiet"
            icon={icon}
            tip={label}
            hint={key}
            aria-current={view === route.view && 'page'}
            onPress={() => navigate({ view })}
          >
            <span className="wide-only">{label}</span>
            {view === 'inbox' && !!overview?.count && (
              <span className="wide-only push muted" aria-hidden>
                {number(overview.count)}
              </span>
            )}
          </Button>
        ))}
        <Button look="quiet" className="sidebar-last" icon={Keyboard} hint="?" onPress={() => setShowKeys(true)}>
          <span className="wide-only">Shortcuts</span>
        </Button>
      </nav>
      <main>
        <SampleBanner />
        <AgentCount value={overview?.agents ?? 0}>
          <View
            key={`${visit} ${sample}`}
            route={route}
            project={project}
            projectFilter={<ProjectFilter project={project} onChange={chooseProject} />}
            chooseProject={chooseProject}
            overview={overview}
            navigate={navigate}
          />
        </AgentCount>
        <div className="status-bar">
          <Toasts />
          {overview?.progress && <Indexing progress={overview.progress} />}
          {route.view !== 'settings' && (
            <Unreadable count={overview?.skipped ?? 0} onPress={() => navigate({ view: 'settings' })} />
          )}
        </div>
      </main>
      <KeySheet views={ENTRIES} current={route.view} isOpen={showKeys} onOpenChange={setShowKeys} />
    </div>
  );
}

export function Shell() {
  return (
    <Loaded answer={useAnswer('app.status', {})} what="the app">
      {({ route, sample }) => <Frame start={route} sample={sample} />}
    </Loaded>
  );
}
