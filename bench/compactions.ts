import { join } from 'node:path';
import { withCore } from '../src/main/core/core.ts';
import { machineIn } from '../test/support/machine.ts';
import { writeSession } from './history.ts';
import { median, ms, repeated, report, runCli, timed, workerScript } from './measure.ts';

const SESSIONS = 1000;
/** About as long as a real summary. */
const SUMMARY = `Summary:\n${Array.from({ length: 200 }, (_, nth) => `- Module ${nth} was reworked, and its callers in part${nth}.ts follow it.`).join('\n')}`;

/** Every fourth session is long and, if `compacted`, has lost a rule. */
function writeSessions(config, compacted) {
  for (let seed = 0; seed < SESSIONS; seed++) {
    const isLong = seed % 4 === 0;
    const session = writeSession(config, seed, isLong ? 1_000_000 : 100_000, { at: Date.now() - (seed + 1) * 600_000 });
    if (isLong) session.prompt('Never rename the public routes.').reply('Understood.');
    if (isLong && compacted) session.compact(SUMMARY);
    session.exit();
  }
}

export async function benchCompactions({ home }) {
  console.log(`\n${SESSIONS} sessions, a quarter of them compacted`);
  const [plain, compacted] = ['plain', 'compacted'].map((name) => machineIn(join(home, name)));
  writeSessions(plain.config, false);
  writeSessions(compacted.config, true);
  const without = await timed(() => runCli(['index'], { env: plain.env }));
  const cold = await timed(() => runCli(['index'], { env: compacted.env }));
  report('Cold index', ms(cold), `${ms(without)} without the compactions`);

  await withCore({ env: compacted.env, workerScript }, async ({ operations }) => {
    const usual = async (work) => ms(median(await repeated(15, work)));
    const list = () => operations['compactions.list']({ limit: 300 });
    const { points, total } = list();
    report('List what is to review', await usual(list), `${total} entries`);
    const { session, line } = points.find((point) => point.line);
    report('Review one compaction', await usual(() => operations['compactions.review']({ session, line })));
  });
}
