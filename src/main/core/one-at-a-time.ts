/** Runs `work` now, or once more after the run that is under way. */
export function oneAtATime(work: () => Promise<void>): () => Promise<void> {
  let last = Promise.resolve();
  let isQueued = false;
  return () => {
    if (isQueued) return last;
    isQueued = true;
    const run = () => {
      isQueued = false;
      return work();
    };
    last = last.then(run, run);
    return last;
  };
}
