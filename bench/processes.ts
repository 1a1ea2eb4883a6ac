// What processes cost, from Linux's /proc. Nothing is attached to them, since a debugger would keep them awake.
import { globSync, readFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { report } from './measure.ts';

function read(path) {
  try {
    return readFileSync(path, 'utf8');
  } catch {
    // It has ended since it was listed.
    return '';
  }
}

const sum = (values) => values.reduce((total, value) => total + value, 0);
const ofThreads = (pid, file) => globSync(`/proc/${pid}/task/*/${file}`).map(read);
const field = (pid, file, name) =>
  Number(new RegExp(`^${name}:\\s*(\\d+)`, 'm').exec(read(`/proc/${pid}/${file}`))?.[1] ?? 0);

/** A process and all that it started. */
const familyOf = (pid) => [pid, ...(ofThreads(pid, 'children').join(' ').match(/\d+/g) ?? []).flatMap(familyOf)];

/** The 14th and 15th fields are user and system time, in hundredths of a second. */
function cpuMsOf(pid) {
  const fields = read(`/proc/${pid}/stat`).split(') ').at(-1).split(' ');
  return 10 * (Number(fields[11] ?? 0) + Number(fields[12] ?? 0));
}

/** `megabytes` counts a shared page once. `heap` leaves out the pages of files, which other programs may share. */
export function usageOf(root) {
  const pids = familyOf(root);
  return {
    cpuMs: sum(pids.map(cpuMsOf)),
    written: sum(pids.map((pid) => field(pid, 'io', 'write_bytes'))),
    megabytes: sum(pids.map((pid) => field(pid, 'smaps_rollup', 'Pss'))) / 1024,
    heap: sum(pids.map((pid) => field(pid, 'smaps_rollup', 'Pss_Anon'))) / 1024,
  };
}

export async function reportIdle(what, pid, seconds) {
  if (process.platform !== 'linux') return report(what, 'skipped', 'it needs Linux');
  const before = usageOf(pid);
  await sleep(seconds * 1000);
  const { cpuMs, written } = usageOf(pid);
  const share = (cpuMs - before.cpuMs) / (10 * seconds);
  report(what, `${share.toFixed(2)}%`, `of a core over ${seconds} s, ${written - before.written} bytes written`);
}
