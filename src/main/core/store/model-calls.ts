import type { Meter } from '../../../shared/models.ts';
import { type Db, sql, writing } from './database.ts';

/** `usd` is null where there is no price to go by, and `priced` is 0 where it is that or only assumed. */
export interface Charge {
  inputTokens: number;
  outputTokens: number;
  usd: number | null;
  priced: 0 | 1;
}

export const METERED_MS = 30 * 24 * 3600_000;

export const dayStart = (at: number, daysAhead = 0): number => new Date(at).setHours(24 * daysAhead, 0, 0, 0);

/** Calls under way count at what was reserved for them. */
export const meterSince = (state: Db, since: number): Meter =>
  sql<Meter>(
    state,
    `SELECT count(*) AS calls, total(inputTokens) AS inputTokens, total(outputTokens) AS outputTokens,
       total(usd) AS usd, total(NOT priced) AS unpriced FROM modelCalls WHERE at >= ?`,
  ).get(since) as Meter;

/** Books a call if `fits` says so of what today has used, under the write lock. Returns its id. */
export function reserveCall(state: Db, at: number, model: string, most: Charge, fits: (used: Meter) => boolean) {
  return writing(state, () => {
    if (!fits(meterSince(state, dayStart(at)))) return undefined;
    sql(state, 'DELETE FROM modelCalls WHERE at < ?').run(at - METERED_MS);
    return sql<number>(
      state,
      'INSERT INTO modelCalls VALUES (NULL, @at, @model, @inputTokens, @outputTokens, @usd, @priced) RETURNING id',
    )
      .pluck()
      .get({ at, model, ...most });
  });
}

export function settleCall(state: Db, id: number, charge: Charge): void {
  sql(
    state,
    'UPDATE modelCalls SET inputTokens = @inputTokens, outputTokens = @outputTokens, usd = @usd, priced = @priced WHERE id = @id',
  ).run({ id, ...charge });
}
