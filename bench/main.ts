import { mkdtempSync, rmSync } from 'node:fs';
import { availableParallelism, cpus, tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { machineIn } from '../test/support/machine.ts';
import { benchApp } from './app.ts';
import { benchCapture } from './capture.ts';
import { benchCompactions } from './compactions.ts';
import { benchHandoffs } from './handoffs.ts';
import { writeHistory } from './history.ts';
import { benchHooks } from './hooks.ts';
import { benchIndexing } from './indexing.ts';
import { benchMcp } from './mcp.ts';
import { benchSearch } from './search.ts';
import { benchTasks } from './tasks.ts';
import { benchTasksView } from './tasks-view.ts';

const PARTS = {
  index: benchIndexing,
  capture: benchCapture,
  app: benchApp,
  compactions: benchCompactions,
  search: benchSearch,
  handoffs: benchHandoffs,
  mcp: benchMcp,
  hooks: benchHooks,
  tasks: benchTasks,
  'tasks-view': benchTasksView,
};

const { values, positionals } = parseArgs({
  options: { history: { type: 'string' }, megabytes: { type: 'string', default: '1000' } },
  allowPositionals: true,
});
const home = mkdtempSync(join(tmpdir(), 'loose-ends-bench-'));
const history = values.history ? resolve(process.env.INIT_CWD ?? '', values.history) : join(home, 'history');

try {
  console.log(`Node ${process.versions.node}, ${availableParallelism()} cores of ${cpus()[0]?.model}`);
  if (!values.history) writeHistory(history, Number(values.megabytes));
  const machine = machineIn(home, { CLAUDE_CONFIG_DIR: history });
  for (const [name, bench] of Object.entries(PARTS)) {
    if (positionals.length === 0 || positionals.includes(name)) await bench(machine);
  }
} finally {
  rmSync(home, { recursive: true, force: true });
}
