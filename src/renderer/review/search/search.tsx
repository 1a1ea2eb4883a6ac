import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { Search as SearchIcon, SearchX } from 'lucide-react';
import { type KeyboardEvent, useEffect, useRef, useState } from 'react';
import { number } from '../../../shared/wording.ts';
import { call } from '../../common/ask.ts';
import { Button } from '../../common/button.tsx';
import { useKeys } from '../../common/keys.ts';
import { Empty, hasNoHistory, Loaded, NoHistory } from '../../common/states.tsx';
import { LongList } from '../long-list.tsx';
import { ViewHeader, type ViewProps } from '../view.tsx';
import { type Chosen, FILTERS, FilterMenu, narrowingOf } from './filters.tsx';
import { HitDetail } from './hit-detail.tsx';
import { HitRow } from './hit-row.tsx';
import './search.css';

const FIRST_BATCH = 50;

/** The view starts afresh with each visit and each change of project, but the search goes on. */
let remembered: { query: string; chosen: Chosen; cursor?: string; limit: number } = {
  query: '',
  chosen: {},
  limit: FIRST_BATCH,
};

export function Search({ project, projectFilter, chooseProject, overview, navigate }: ViewProps) {
  const [state, setState] = useState(remembered);
  const { query, chosen, cursor, limit } = state;
  const update = (change: Partial<typeof state>) => {
    remembered = { ...remembered, ...change };
    setState(remembered);
  };
  const ask = (change: Partial<typeof state>) => update({ ...change, cursor: undefined, limit: FIRST_BATCH });

  const narrowing = narrowingOf(chosen);
  const input = { query, project, limit, ...narrowing };
  const answer = useQuery({
    queryKey: ['search', input],
    // The last hits stay on screen while the next load, and must be marked by the query that found them.
    queryFn: async () => ({ ...(await call('search', input)), asked: query }),
    placeholderData: keepPreviousData,
  });
  const { hits = [], more = false } = answer.data ?? {};
  const current = hits.find(({ id }) => id === cursor) ?? hits[0];
  // Pinned, or the pane would change under the reader whenever a better hit was written.
  useEffect(() => {
    if (current && current.id !== cursor && !answer.isPlaceholderData) update({ cursor: current.id });
  });

  const view = useRef<HTMLDivElement>(null);
  const field = useRef<HTMLInputElement>(null);
  const enterField = () => {
    field.current?.focus();
    field.current?.select();
  };
  useEffect(enterField, []);
  useKeys({ '/': enterField });

  function onKeyDown({ key, nativeEvent, currentTarget }: KeyboardEvent<HTMLInputElement>) {
    // While an input method composes a word, these keys choose among its candidates.
    if (nativeEvent.isComposing) return;
    if (key === 'ArrowDown' || key === 'ArrowUp') {
      nativeEvent.preventDefault();
      const next = current && hits[hits.indexOf(current) + (key === 'ArrowDown' ? 1 : -1)];
      if (next) update({ cursor: next.id });
    } else if (key === 'Enter' || key === 'Escape') {
      // Escape empties the field first, as in any search box.
      if (key === 'Escape' && query) return;
      if (key === 'Escape') currentTarget.blur();
      view.current?.querySelector<HTMLElement>('.list')?.focus();
    }
  }

  function nothing(asked: string) {
    if (overview && hasNoHistory(overview)) return <NoHistory skipped={overview.skipped} />;
    if (!asked.trim()) {
      return (
        <Empty icon={SearchIcon} title="Search everything that was said">
          <p>Your words, replies, questions and plans, also from deleted transcripts. Put a phrase in "quotes".</p>
        </Empty>
      );
    }
    const clear = () => {
      ask({ chosen: {} });
      chooseProject(undefined);
    };
    return (
      <Empty icon={SearchX} title="No message matches">
        <p>{overview?.progress ? 'Sessions are still being read.' : 'All the words must be in one message.'}</p>
        {(project || Object.keys(narrowing).length > 0) && <Button onPress={clear}>Clear the filters</Button>}
      </Empty>
    );
  }

  return (
    <div className="view search" ref={view}>
      <ViewHeader title="Search">
        <span className="muted" role="status">
          {current && `${number(hits.length)}${more ? '+' : ''} found`}
        </span>
        <span className="push" />
        {FILTERS.map((filter) => (
          <FilterMenu
            key={filter.name}
            {...filter}
            chosen={chosen[filter.name]}
            onChange={(label) => ask({ chosen: { ...chosen, [filter.name]: label } })}
          />
        ))}
        {projectFilter}
      </ViewHeader>
      <label className="search-field">
        <SearchIcon />
        <input
          ref={field}
          type="search"
          aria-label="Search"
          placeholder="Words, a name in the code, a path…"
          spellCheck={false}
          value={query}
          onChange={({ target }) => ask({ query: target.value })}
          onKeyDown={onKeyDown}
        />
      </label>
      <div className="split" data-empty={!current || undefined}>
        {/* Always there, because a list takes the focus when it appears. */}
        <LongList
          label="Hits"
          entries={hits}
          rowHeight={74}
          current={current?.id}
          onGo={(id) => update({ cursor: id })}
          onNearEnd={more && hits.length === limit ? () => update({ limit: limit * 2 }) : undefined}
        >
          {(hit) => <HitRow hit={hit} />}
        </LongList>
        <Loaded answer={answer} what="the hits">
          {({ asked }) => (current ? <HitDetail hit={current.id} query={asked} navigate={navigate} /> : nothing(asked))}
        </Loaded>
      </div>
    </div>
  );
}
