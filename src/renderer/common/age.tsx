import { useSyncExternalStore } from 'react';
import { ageOf, agoOf } from '../../shared/wording.ts';

const MINUTE = 60_000;

const listeners = new Set<() => void>();
let timer: number | undefined;

/** One clock for every age on the page, stopped while the page is hidden. */
function tick() {
  clearTimeout(timer);
  if (document.hidden) return;
  for (const listener of listeners) listener();
  timer = setTimeout(tick, MINUTE);
}
document.addEventListener('visibilitychange', tick);
tick();

function subscribe(listener: () => void) {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

const dates = new Intl.DateTimeFormat(undefined, { dateStyle: 'medium', timeStyle: 'short' });
export const dateOf = (at: number) => (at > 0 ? dates.format(at) : '');

export function Age({ at, ago = false }: { at: number; ago?: boolean }) {
  const age = useSyncExternalStore(subscribe, () => (ago ? agoOf : ageOf)(at, Date.now()));
  if (!(at > 0)) return null;
  return (
    <time className="age" dateTime={new Date(at).toISOString()} title={dateOf(at)}>
      {age}
    </time>
  );
}
