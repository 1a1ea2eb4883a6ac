import { execFileSync, spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { rmSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { desktopEnv, ROOT } from '../test/support/app.ts';
import { machineIn } from '../test/support/machine.ts';
import { writeSession } from './history.ts';
import { report, runCli } from './measure.ts';
import { reportIdle, usageOf } from './processes.ts';

/** Chromium goes on with its own start-up, and collects its garbage, for about this long. */
const SETTLING_MS = 90_000;
/** Garbage would hide a leak, and is collected in a lull. */
const LULL_MS = 45_000;
const SESSIONS = 20;
const ROUNDS = 4;
const APPENDS_A_ROUND = 1000;

const megabytes = (count) => `${Math.round(count)} MB`;
const activeWindow = () => String(spawnSync('xdotool', ['getactivewindow', 'getwindowname']).stdout).trim();

async function withElectron(args, env, work) {
  const electron = createRequire(import.meta.url)('electron');
  const child = spawn(electron, ['--no-sandbox', ...args], { env: { ...desktopEnv(), ...env }, stdio: 'ignore' });
  const ended = once(child, 'exit');
  try {
    return await work(child.pid);
  } finally {
    child.kill();
    await ended;
  }
}

/** The app as a person leaves it: started, its window closed, and everything read. */
const inTray = (env, work) =>
  withElectron([ROOT], env, async (pid) => {
    for (let tries = 0; activeWindow() !== 'Loose Ends'; tries++) {
      if (tries === 120) throw new Error('The window did not open.');
      await sleep(500);
    }
    execFileSync('xdotool', ['key', 'alt+F4']);
    runCli(['index'], { env });
    return work(pid);
  });

export async function benchIdle({ home, env, data }) {
  console.log('\nIdle in the tray, after reading the whole history');
  if (process.platform !== 'linux') return console.log('Skipped: it needs Linux.');
  // Chromium gives memory back at moments of its own, so both apps are weighed last and at the same age.
  const atRest = async (what, pid) => {
    await sleep(SETTLING_MS);
    await reportIdle(what, pid, 90);
    return usageOf(pid);
  };
  const emptyApp = [join(ROOT, 'bench/empty-app.js'), `--user-data-dir=${join(home, 'empty-app')}`];
  const empty = await withElectron(emptyApp, env, (pid) => atRest('An empty Electron app', pid));

  rmSync(data, { recursive: true, force: true });
  await inTray(env, async (pid) => {
    const ours = await atRest('Loose Ends', pid);
    for (const [what, kind] of [
      ['Its memory', 'megabytes'],
      ['Its heap alone', 'heap'],
    ])
      report(
        what,
        megabytes(ours[kind]),
        `${(ours[kind] / empty[kind]).toFixed(2)}x the empty app's ${megabytes(empty[kind])}`,
      );
  });
}

/** More rows than an hour of work writes, spread over sessions so that their growth is not taken for a leak. */
export async function benchSteady({ home }) {
  console.log(`\n${ROUNDS * APPENDS_A_ROUND} appends to ${SESSIONS} sessions`);
  if (process.platform !== 'linux') return console.log('Skipped: it needs Linux.');
  const { config, env } = machineIn(join(home, 'steady'));
  const sessions = Array.from({ length: SESSIONS }, (_, seed) => writeSession(config, seed, 200_000));
  await inTray(env, async (pid) => {
    let first = 0;
    for (let round = 1; round <= ROUNDS; round++) {
      const before = usageOf(pid).cpuMs;
      for (let nth = 0; nth < APPENDS_A_ROUND; nth++) {
        sessions[nth % SESSIONS].prompt('Yes, do.').reply(`Done. Should I also drop table t${round}n${nth}?`);
        await sleep(30);
      }
      const { cpuMs, heap: busy } = usageOf(pid);
      await sleep(LULL_MS);
      const memory = usageOf(pid).heap;
      first ||= memory;
      const cost = `${((cpuMs - before) / APPENDS_A_ROUND).toFixed(1)} ms of CPU each, ${megabytes(busy)} while busy`;
      report(`Heap after ${round * APPENDS_A_ROUND}`, megabytes(memory), `${(memory / first).toFixed(2)}x; ${cost}`);
    }
  });
}
