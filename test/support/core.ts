import { spawnSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { onTestFinished } from 'vitest';
import { withCore } from '../../src/main/core/core.ts';
import { machineIn } from './machine.ts';
import { scratchFolder } from './scratch.ts';

export const BIN = fileURLToPath(new URL('../../bin/loose-ends.js', import.meta.url));
const workerScript = new URL('../../src/main/core/indexer/worker.ts', import.meta.url);

/** A scratch machine with the core and the built command line on it, and a clock that the test moves. */
export function scratchMachine(overrides = {}) {
  const machine = machineIn(scratchFolder(), overrides);
  onTestFinished(machine.shutDown);
  const clock = { ahead: 0 };
  const options = { env: machine.env, workerScript, now: () => Date.now() + clock.ahead };

  /** Starts the core, catches up, runs `work` and stops again. */
  const use = (work) =>
    withCore(options, async (core) => {
      await core.indexer.catchUp();
      return work(core);
    });
  const cli = (args, { env = {}, ...rest } = {}) =>
    spawnSync(process.execPath, [BIN, ...args], {
      env: { ...machine.env, ...env },
      cwd: machine.home,
      encoding: 'utf8',
      ...rest,
    });

  return {
    ...machine,
    clock,
    use,
    cli,
    json: (args, extra = {}) => JSON.parse(cli([...args, '--json'], extra).stdout),
    call: (name, input = {}) => use((core) => core.operations[name](input)),
    items: (shelf = 'open') => use((core) => core.operations['items.list']({ shelf }).items),
    report: () => use((core) => core.indexer.report()),
  };
}

export const quotesOf = (items) => items.map((item) => item.quote).sort();
