import { globSync, mkdtempSync, readFileSync, rmSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { machineIn } from '../test/support/machine.ts';
import { writeDelegating, writePaste, writeSession, writeSmallSessions } from './history.ts';
import { ms, report, runCli, timed } from './measure.ts';

/**
 * Makes a command end its output with the most memory that it held, in kilobytes, threads included.
 * On Linux `maxRSS` starts at the parent's, and this process has read whole transcripts.
 */
const TELL_PEAK = `data:text/javascript,${encodeURIComponent(`
  import { isMainThread } from 'node:worker_threads';
  import { readFileSync, writeSync } from 'node:fs';
  const peak = () => process.platform === 'linux'
    ? parseInt(readFileSync('/proc/self/status', 'utf8').split('VmHWM:')[1])
    : process.resourceUsage().maxRSS;
  if (isMainThread) process.on('exit', () => writeSync(1, ' ' + peak()));`)}`;

const ODD_HISTORIES = {
  '20,000 small sessions': (config) => writeSmallSessions(config, 20_000),
  'One huge session': (config) => writeSession(config, 2, 300e6),
  '100 sessions with 16 subagents each': (config) => writeDelegating(config, 100),
  'A 10 MB pasted prompt': (config) => writePaste(config, 10e6),
};

const megabytes = (bytes) => `${Math.round(bytes / 1e6)} MB`;

/** The floor: one thread that only parses every line. */
function parseAll(paths) {
  for (const path of paths) {
    const bytes = readFileSync(path);
    for (let start = 0, end = bytes.indexOf(10); end !== -1; start = end + 1, end = bytes.indexOf(10, start)) {
      JSON.parse(bytes.toString('utf8', start, end));
    }
  }
}

/** Everything is timed on files that the system has cached. */
export function warmUp({ env }) {
  const paths = globSync(join(env.CLAUDE_CONFIG_DIR, 'projects/**/*.jsonl'));
  return { paths, bytes: paths.reduce((sum, path) => sum + readFileSync(path).length, 0) };
}

export async function indexCold({ env, data }) {
  rmSync(data, { recursive: true, force: true });
  let output = '';
  const duration = await timed(() => {
    output = runCli(['index'], { env: { ...env, NODE_OPTIONS: `--import=${TELL_PEAK}` }, encoding: 'utf8' });
  });
  return { duration, peak: Number(output.split(' ').at(-1)) * 1024, size: statSync(join(data, 'index.db')).size };
}

export async function benchIndexing(machine, what = 'The history') {
  const { paths, bytes } = warmUp(machine);
  console.log(`\n${what}: ${paths.length} transcripts, ${megabytes(bytes)}`);
  const floor = await timed(() => parseAll(paths));
  const { duration, peak, size } = await indexCold(machine);
  report('Floor: parse every line on one thread', ms(floor));
  const rate = `${((duration * 1e6) / bytes).toFixed(1)} s per GB`;
  report('Cold index', ms(duration), `${(duration / floor).toFixed(2)}x the floor, ${rate}`);
  report('Peak memory', megabytes(peak));
  report('Index size', megabytes(size), `${((100 * size) / bytes).toFixed(1)}% of the transcripts`);
}

export async function benchOddHistories({ home }) {
  for (const [what, write] of Object.entries(ODD_HISTORIES)) {
    const machine = machineIn(mkdtempSync(join(home, 'odd-')));
    write(machine.config);
    await benchIndexing(machine, what);
    rmSync(machine.home, { recursive: true });
  }
}
