import { execFileSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';

const BIN = fileURLToPath(new URL('../bin/loose-ends.js', import.meta.url));
export const workerScript = new URL('../src/main/core/indexer/worker.ts', import.meta.url);

export async function timed(work) {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

export const percentile = (values, share) => values.toSorted((a, b) => a - b)[Math.ceil(share * values.length) - 1];
export const median = (values) => percentile(values, 0.5);

export async function repeated(times, work) {
  const durations = [];
  for (let nth = 0; nth < times; nth++) durations.push(await timed(() => work(nth)));
  return durations;
}

const runNode = (args, options = {}) => execFileSync(process.execPath, args, { maxBuffer: 2 ** 30, ...options });
export const runCli = (args, options) => runNode([BIN, ...args], options);

export const ms = (duration) => `${Math.round(duration).toLocaleString('en')} ms`;
export const report = (what, figure, comparison = '') =>
  console.log(`${what.padEnd(58)}${figure.padStart(10)}   ${comparison}`);

export function reportTimes(what, times, targetMs = undefined) {
  const p95 = percentile(times, 0.95);
  const share = targetMs ? `, ${(p95 / targetMs).toFixed(2)}x the target` : '';
  report(what, ms(p95), `p95${share}; median ${ms(median(times))}, first ${ms(times[0])}`);
}

/** The median times of some work and of a Node that does nothing. They take turns, so that both meet the same load. */
export async function besideBareNode(work, options, times = 9) {
  const [bare, ours] = [[], []];
  for (let nth = 0; nth < times; nth++) {
    bare.push(await timed(() => runNode(['-e', '0'], options)));
    ours.push(await timed(work));
  }
  return { bare: median(bare), ours: median(ours) };
}

export const overBare = ({ bare, ours }) => `bare Node + ${ms(ours - bare)} (${(ours / bare).toFixed(1)}x)`;

export async function reportCommand(what, args, options, times = undefined) {
  const medians = await besideBareNode(() => runCli(args, options), options, times);
  report(what, ms(medians.ours), overBare(medians));
}
