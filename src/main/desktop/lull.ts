import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';

const LULL_MS = 60_000;

/** Returns a function to call on any activity. V8 does not shrink the heap of a process that does nothing. */
export function shrinkHeapInLulls(): () => void {
  setFlagsFromString('--expose-gc');
  const collect: NodeJS.GCFunction = runInNewContext('gc');
  const timer = setTimeout(() => collect({ type: 'major', flavor: 'last-resort' }), LULL_MS).unref();
  return () => void timer.refresh();
}
