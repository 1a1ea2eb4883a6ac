import { useSyncExternalStore } from 'react';

const MINUTE = 60_000;
const UNITS = [
  ['y', 365 * 1440],
  ['mo', 30 * 1440],
  ['d', 1440],
  ['h', 60],
  ['m', 1],
] as const;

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
// Electron calls a window that was never shown visible, so the clock starts with the first focus.
window.addEventListener('focus', tick);
if (document.hasFocus()) tick();

function subscribe(listener: () => void) {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

function ageOf(at: number): string {
  const minutes = (Date.now() - at) / MINUTE;
  const unit = UNITS.find(([, size]) => minutes >= size);
  return unit ? `${Math.floor(minutes / unit[1])}${unit[0]}` : 'now';
}

const dates = new Intl.DateTimeFormat(undefined, { dateStyle: 'medium', timeStyle: 'short' });
export const dateOf = (at: number) => (at > 0 ? dates.format(at) : '');

export function Age({ at, ago = false }: { at: number; ago?: boolean }) {
  const age = useSyncExternalStore(subscribe, () => ageOf(at));
  if (!(at > 0)) return null;
  const inWords = age === 'now' ? 'just now' : `${age} ago`;
  return (
    <time className="age" dateTime={new Date(at).toISOString()} title={dateOf(at)}>
      {ago ? inWords : age}
    </time>
  );
}
