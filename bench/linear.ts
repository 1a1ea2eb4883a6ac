import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { compactionRows } from '../src/main/core/compactions/rows.ts';
import { digestOf } from '../src/main/core/findings/digest/digest.ts';
import { findItems } from '../src/main/core/findings/find-items.ts';
import { workOf } from '../src/main/core/findings/later-work/work.ts';
import { recapOf } from '../src/main/core/findings/recap/recap.ts';
import { checkBlock } from '../src/main/core/handoffs/check.ts';
import { statementOf } from '../src/main/core/handoffs/resume/statement.ts';
import { parseReply } from '../src/main/core/records/reply.ts';
import { readAlone } from '../src/main/core/scan.ts';
import { tokensOf } from '../src/main/core/search/tokens.ts';
import { parseTask } from '../src/main/core/tasks/task-file.ts';
import { blockWith, pageWith } from '../test/handoffs/texts.ts';
import { rollout } from '../test/support/rollout.ts';
import { transcript } from '../test/support/transcript.ts';
import { ms, report } from './measure.ts';

const SMALL = 250_000;
const GROWTH = 4;

/** Repeated, each of these makes some pattern or parser of ours work hardest. */
const UNITS = [
  ' ',
  '\n',
  '0',
  '`',
  '[',
  '/a',
  'a.',
  '? ',
  '- a\n',
  'Should I? ',
  'Never push. ',
  'transcript at: ',
  'password=',
];

async function derive({ path }) {
  const { conversation } = await readAlone(path);
  const items = findItems(conversation);
  recapOf(conversation);
  workOf(conversation, new Set());
  digestOf(conversation, items, '');
  compactionRows(conversation.events, items, []);
  rmSync(path);
}

/** Every place where text of any length gets in. */
function entrancesOf(machine) {
  const session = () => transcript(join(machine.home, 'linear')).prompt('Fix the cart.');
  const codex = () => rollout(machine).prompt('Fix the cart.');
  const refusable = (parse) => Promise.try(parse).catch(() => {});
  return {
    'A prompt': (text) =>
      derive(session().reply('Should I push?').prompt(`Never ${text}x`).edit('a.ts').reply('Done.').compact('A')),
    'A reply': (text) => derive(session().edit('a.ts').reply(`I fixed ${text}x?`).prompt('Yes.').reply(`x${text}x`)),
    'A command and its output': (text) =>
      derive(
        session()
          .reply('Should I commit?')
          .run(`git ${text}x`)
          .run('npm test', `x${text}x`, 1)
          .call('Bash', { command: 'a', description: `x${text}x` })
          .refuse(`x${text}x`),
      ),
    'A summary, a plan and a question': (text) =>
      derive(
        session()
          .compact(`x${text}x`)
          .user(`x${text}x`, { planContent: `x${text}x` })
          .ask([`x${text}x?`, `x${text}x`])
          .call('TodoWrite', { todos: [{ content: `x${text}x`, status: 'pending' }] })
          .result()
          .call('ExitPlanMode', { plan: `x${text}x` })
          .result()
          .exit(),
      ),
    'A Codex prompt, patch and output': (text) =>
      derive(
        codex()
          .custom('apply_patch', `x${text}x`)
          .output(`x${text}x`)
          .run('npm test', 0, `x${text}x`)
          .prompt(`x${text}x`),
      ),
    'The search index': (text) => tokensOf(text, 'person'),
    'A handoff to check': (text) =>
      checkBlock(blockWith({ 'files-changed': `x${text}x`, 'tests-run': `x${text}x`, rollback: `x${text}x` })),
    'A handoff to resume': (text) =>
      statementOf(
        pageWith({ stamp: `x${text}x`, files: [`x${text}x`] }) +
          blockWith({ 'files-changed': `x${text}x`, 'tests-run': `x${text}x` }),
      ),
    'A task file': (text) =>
      refusable(() =>
        parseTask(
          Buffer.from(`---\ndeps: [x${text}x]\napproach: x${text}x\n---\n# x${text}x\n## Notes\n### x${text}x`),
          'a',
          'a',
        ),
      ),
    "A model's reply": (text) => refusable(() => parseReply(`[{${text}x`)),
  };
}

/** In CPU time, which a busy machine does not stretch. */
async function costOf(enter, unit, length) {
  const text = unit.repeat(Math.ceil(length / unit.length));
  const start = process.threadCpuUsage();
  await enter(text);
  const { user, system } = process.threadCpuUsage(start);
  return (user + system) / 1000;
}

export async function benchLinear(machine) {
  console.log(
    `\nThe slowest hostile text of ${(SMALL * GROWTH) / 1e6} MB. At ${GROWTH} times the size, linear is ${GROWTH}x and quadratic ${GROWTH ** 2}x`,
  );
  for (const [name, enter] of Object.entries(entrancesOf(machine))) {
    const costs = [];
    for (const unit of UNITS) {
      await costOf(enter, unit, SMALL / GROWTH);
      costs.push({ unit, small: await costOf(enter, unit, SMALL), large: await costOf(enter, unit, SMALL * GROWTH) });
    }
    const [{ unit, small, large }] = costs.sort((a, b) => b.large - a.large);
    report(`${name}: ${JSON.stringify(unit)}`, ms(large), `${(large / small).toFixed(1)}x`);
  }
}
