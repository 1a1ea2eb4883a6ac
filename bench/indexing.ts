import { globSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { ms, report, reportCommand, runCli, timed } from './measure.ts';

/** The floor: one thread that only parses every line. */
function parseAll(paths) {
  for (const path of paths) {
    const bytes = readFileSync(path);
    for (let start = 0, end = bytes.indexOf(10); end !== -1; start = end + 1, end = bytes.indexOf(10, start)) {
      JSON.parse(bytes.toString('utf8', start, end));
    }
  }
}

export async function benchIndexing({ env, data }) {
  const paths = globSync(join(env.CLAUDE_CONFIG_DIR, 'projects/*/*.jsonl'));
  const bytes = paths.reduce((sum, path) => sum + statSync(path).size, 0);
  console.log(`\n${paths.length} sessions, ${Math.round(bytes / 1e6)} MB`);
  // Both are timed on files that the system has cached.
  for (const path of paths) readFileSync(path);

  const floor = await timed(() => parseAll(paths));
  const cold = await timed(() => runCli(['index'], { env }));
  report('Floor: parse every line on one thread', ms(floor));
  report(
    'Cold index',
    ms(cold),
    `${(cold / floor).toFixed(2)}x the floor, ${((cold * 1e6) / bytes).toFixed(1)} s per GB`,
  );
  report('Index size', `${((100 * statSync(join(data, 'index.db')).size) / bytes).toFixed(1)}%`, 'of the transcripts');

  const [{ id }] = JSON.parse(runCli(['sessions', '--all', '--json'], { env })).sessions;
  await reportCommand('list, with nothing new', ['list'], { env });
  await reportCommand('list --all', ['list', '--all'], { env });
  await reportCommand('recap', ['recap', id], { env });
}
