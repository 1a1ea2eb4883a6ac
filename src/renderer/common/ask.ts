import { keepPreviousData, QueryClient, useQuery } from '@tanstack/react-query';
import type { Bridge } from '../../shared/bridge.ts';
import type { Input, Operation, Output } from '../../shared/operations.ts';

declare global {
  interface Window {
    looseEnds: Bridge;
  }
}

export const queries = new QueryClient({
  // Nothing here uses the network, so being offline must not pause a query.
  defaultOptions: { queries: { networkMode: 'always', retry: false, gcTime: 30_000 } },
});

export async function call<Name extends Operation>(name: Name, input: Input<Name>): Promise<Output<Name>> {
  const outcome = await window.looseEnds.call(name, input);
  if (!outcome.ok) throw new Error(outcome.error);
  return outcome.value;
}

/** An operation's answer, kept current. With `keep`, the last answer stays on screen while a new input loads. */
export function useAnswer<Name extends Operation>(
  name: Name,
  input: Input<Name>,
  { keep = false, enabled = true } = {},
) {
  return useQuery<Output<Name>>({
    queryKey: [name, input],
    queryFn: () => call(name, input),
    enabled,
    ...(keep && { placeholderData: keepPreviousData }),
  });
}

let running: Promise<unknown> = Promise.resolve();
let queued: Promise<void> | null = null;

/** Asks again for all that is on screen. A burst of calls shares one further round, so none is starved or lost. */
export function refresh(): Promise<void> {
  queued ??= running.then(async () => {
    queued = null;
    // A first load cannot be restarted, and may have read the store before the change.
    const loading = queries.getQueryCache().findAll({ fetchStatus: 'fetching' });
    await Promise.allSettled(loading.map((query) => query.promise));
    await queries.invalidateQueries();
  });
  running = queued;
  return queued;
}
