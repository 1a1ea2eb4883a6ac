import { execFileSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';

const BIN = fileURLToPath(new URL('../bin/loose-ends.js', import.meta.url));

export async function timed(work) {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

export const percentile = (values, share) => values.toSorted((a, b) => a - b)[Math.ceil(share * values.length) - 1];

export async function repeated(times, work) {
  const durations = [];
  for (let nth = 0; nth < times; nth++) durations.push(await timed(() => work(nth)));
  return durations;
}

export const runNode = (args, options = {}) => execFileSync(process.execPath, args, { maxBuffer: 2 ** 30, ...options });
export const runCli = (args, options) => runNode([BIN, ...args], options);

export const ms = (duration) => `${Math.round(duration).toLocaleString('en')} ms`;
export const report = (what, figure, comparison = '') =>
  console.log(`${what.padEnd(58)}${figure.padStart(10)}   ${comparison}`);

/** The median time of a command, against that of a Node that does nothing. */
export async function reportCommand(what, args, options) {
  const bare = percentile(await repeated(9, () => runNode(['-e', '0'], options)), 0.5);
  const ours = percentile(await repeated(9, () => runCli(args, options)), 0.5);
  report(what, ms(ours), `bare Node + ${ms(ours - bare)} (${(ours / bare).toFixed(1)}x)`);
}
