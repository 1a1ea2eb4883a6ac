const QUICK_MS = 2000;
const RESTING_MS = 15_000;
const QUICK_BEATS = 15;

/** Beats quickly while `isBusy` and for a while after `quicken`, and otherwise seldom: every waking costs. */
export function startPulse(beat: () => unknown, isBusy: () => boolean) {
  let quickBeats = QUICK_BEATS;
  let isStopped = false;
  let timer = setTimeout(next, QUICK_MS);

  function next(): void {
    quickBeats = isBusy() ? QUICK_BEATS : quickBeats - 1;
    timer = setTimeout(next, quickBeats > 0 ? QUICK_MS : RESTING_MS);
    beat();
  }

  return {
    quicken(): void {
      if (quickBeats <= 0 && !isStopped) {
        clearTimeout(timer);
        timer = setTimeout(next, QUICK_MS);
      }
      quickBeats = QUICK_BEATS;
    },
    stop(): void {
      isStopped = true;
      clearTimeout(timer);
    },
  };
}
