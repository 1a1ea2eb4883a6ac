import type { Input, Output } from '../../../shared/operations.ts';
import type { Context } from '../context.ts';
import { projectName } from '../projects.ts';
import type { Db } from '../store/database.ts';
import { loadEvent, loadText, positionsMatching, sessionRefAt } from '../store/events.ts';
import { refsActiveBetween, sessionAt } from '../store/sessions.ts';
import { matchesIn, parseQuery, type Query } from './query.ts';
import { scoreOf } from './rank.ts';
import { saidIn } from './said.ts';
import { snippetOf } from './snippet.ts';
import { expressionOf } from './tokens.ts';

type Filters = Omit<Input<'search'>, 'query' | 'limit'>;

/** Matches are ranked this many at a time, latest sessions first. So a common word costs no more than a rare one. */
const RANKED_TOGETHER = 300;

/** Each matching message once, from the latest session that holds it. */
function* matching(db: Db, query: Query, { project = '', speaker, since = -Infinity, before = Infinity }: Filters) {
  const candidates = Map.groupBy(positionsMatching(db, expressionOf(query.terms, speaker)), sessionRefAt);
  const seen = new Set<string>();
  const hasPhrase = query.terms.some(({ words }) => words.length > 1);
  for (const ref of refsActiveBetween(db, project, since, before)) {
    for (const position of candidates.get(ref)?.reverse() ?? []) {
      // The index does not know the order of words, so for a phrase most candidates fail.
      const text = hasPhrase ? loadText(db, position) : undefined;
      if (text && !matchesIn(text, query)) continue;
      const event = loadEvent(db, position);
      const said = event && event.at >= since && event.at < before && saidIn(event);
      const found = said && !seen.has(said.identity) && matchesIn(said.text, query);
      if (!found) continue;
      seen.add(said.identity);
      yield { ref, position, event, said, found };
    }
  }
}

export function search({ store, now }: Context, { query, limit = 20, ...filters }: Input<'search'>): Output<'search'> {
  const parsed = parseQuery(query);
  if (parsed.terms.length === 0) return { hits: [], more: false };
  const today = now();
  // One transaction, so that the index and the text are of the same moment.
  return store.index.transaction(() => {
    const ranked = matching(store.index, parsed, filters)
      .take(RANKED_TOGETHER * Math.ceil((limit + 1) / RANKED_TOGETHER))
      .map((match, nth) => ({
        ...match,
        round: Math.floor(nth / RANKED_TOGETHER),
        score: scoreOf(match.said, match.found, today - match.event.at),
      }))
      .toArray()
      .sort((a, b) => a.round - b.round || b.score - a.score);
    const hits = ranked.slice(0, limit).flatMap(({ ref, position, event: { line, at }, said, found }) => {
      const row = sessionAt(store.index, ref);
      if (!row) return [];
      const place = { id: String(position), ...row, projectName: projectName(row.project), line, at };
      return { ...place, speaker: said.speaker, ...snippetOf(said, found) };
    });
    return { hits, more: ranked.length > limit };
  })();
}
