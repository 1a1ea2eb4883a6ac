import { withCore } from '../src/main/core/core.ts';
import { ms, percentile, repeated, report, runCli, workerScript } from './measure.ts';

const SAMPLES = 60;

/** Queries by kind. Most come from the history itself, so that they have hits; none is printed. */
function queriesFrom(db) {
  const texts = db.prepare('SELECT text FROM events WHERE searchable AND length(text) > 200').pluck().all();
  const runs = Array.from({ length: SAMPLES }, (_, nth) =>
    texts[Math.floor((nth * texts.length) / SAMPLES)].replaceAll('"', '').split(/\s+/).slice(5, 8),
  );
  return {
    'A very common word': ['the', 'to', 'and', 'a', 'is', 'in'],
    'One or two letters': ['t', 's', 'th', 'co', 're', 'in', 'an', 'te'],
    Punctuation: ['*', '=>', '.', 'C++', "don't", '...', '->'],
    'One word': runs.map(([word]) => word),
    'Three words': runs.map((words) => words.join(' ')),
    'A phrase': runs.map((words) => `"${words.join(' ')}"`),
    'Common words, in an order that is rare': ['"the of"', '"and to the a"', '"is the the"'],
  };
}

export async function benchSearch({ env }) {
  console.log('\nSearch, at p95');
  runCli(['index'], { env });
  await withCore({ env, workerScript }, async ({ operations, store }) => {
    async function measure(what, inputs) {
      const spent = [];
      const durations = await repeated(SAMPLES, async (nth) => {
        const start = process.threadCpuUsage();
        await operations.search({ limit: 50, ...inputs[nth % inputs.length] });
        const { user, system } = process.threadCpuUsage(start);
        spent.push((user + system) / 1000);
      });
      report(what, ms(percentile(durations, 0.95)), `${ms(percentile(spent, 0.95))} of CPU`);
    }
    for (const [kind, queries] of Object.entries(queriesFrom(store.index))) {
      await measure(
        kind,
        queries.map((query) => ({ query })),
      );
    }
    const [{ path: project }] = operations['projects.list']({});
    const filters = [{ project }, { speaker: 'person' }, { before: Date.now() - 30 * 86_400_000 }];
    await measure(
      'A very common word, filtered',
      filters.map((filter) => ({ query: 'the', ...filter })),
    );
    const bytes = store.index.prepare("SELECT sum(pgsize) FROM dbstat WHERE name LIKE 'search%'").pluck().get();
    report('Size of the search index', `${(bytes / 1e6).toFixed(1)} MB`);
  });
}
