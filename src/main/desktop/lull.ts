import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';

/** It fits between two of the core's looks at the clock, each of which may change something. */
const LULL_MS = 30_000;

/** Returns a function to call on any activity. V8 often keeps a grown heap for as long as a process does nothing. */
export function shrinkHeapInLulls(): () => void {
  setFlagsFromString('--expose-gc');
  const collect: NodeJS.GCFunction = runInNewContext('gc');
  const timer = setTimeout(() => collect({ type: 'major', flavor: 'last-resort' }), LULL_MS).unref();
  return () => void timer.refresh();
}
