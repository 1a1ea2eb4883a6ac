import { mkdtempSync, rmSync } from 'node:fs';
import { availableParallelism, cpus, tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { machineIn } from '../test/support/machine.ts';
import { benchApp } from './app.ts';
import { benchCapture } from './capture.ts';
import { benchCommands } from './commands.ts';
import { benchCompactions } from './compactions.ts';
import { benchCrowded } from './crowded.ts';
import { benchHandoffs } from './handoffs.ts';
import { writeHistory } from './history.ts';
import { benchHooks } from './hooks.ts';
import { benchIndexing, benchOddHistories } from './indexing.ts';
import { benchLinear } from './linear.ts';
import { benchMcp } from './mcp.ts';
import { benchPeer } from './peer.ts';
import { benchIdle, benchSteady } from './resting.ts';
import { benchSearch } from './search.ts';
import { benchTasks } from './tasks.ts';
import { benchTasksView } from './tasks-view.ts';

const PARTS = {
  index: benchIndexing,
  peer: benchPeer,
  commands: benchCommands,
  capture: benchCapture,
  app: benchApp,
  search: benchSearch,
  mcp: benchMcp,
  hooks: benchHooks,
  linear: benchLinear,
  tasks: benchTasks,
};
/** These take minutes each, and run only when they are named, or with `all`. */
const LONG_PARTS = {
  compactions: benchCompactions,
  handoffs: benchHandoffs,
  'tasks-view': benchTasksView,
  odd: benchOddHistories,
  crowded: benchCrowded,
  steady: benchSteady,
  idle: benchIdle,
};

const { values, positionals } = parseArgs({
  options: { history: { type: 'string' }, megabytes: { type: 'string', default: '1000' } },
  allowPositionals: true,
});
const parts = { ...PARTS, ...LONG_PARTS };
const names = positionals.includes('all')
  ? Object.keys(parts)
  : positionals.length > 0
    ? positionals
    : Object.keys(PARTS);
const unknown = names.find((name) => !Object.hasOwn(parts, name));
if (unknown)
  throw new Error(`There is no part "${unknown}". Name "all", or some of: ${Object.keys(parts).join(', ')}.`);

const home = mkdtempSync(join(tmpdir(), 'loose-ends-bench-'));
const history = values.history ? resolve(process.env.INIT_CWD ?? '', values.history) : join(home, 'history');

try {
  console.log(`Node ${process.versions.node}, ${availableParallelism()} cores of ${cpus()[0]?.model}`);
  if (!values.history) writeHistory(history, Number(values.megabytes));
  const machine = machineIn(home, { CLAUDE_CONFIG_DIR: history });
  for (const name of names) await parts[name](machine);
} finally {
  rmSync(home, { recursive: true, force: true });
}
