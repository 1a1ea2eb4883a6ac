import { readFileSync, writeFileSync } from 'node:fs';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { blocksOf } from '../../src/main/core/findings/text/blocks.ts';
import { sentencesOf } from '../../src/main/core/findings/text/sentences.ts';
import { parseBlock } from '../../src/main/core/handoffs/block.ts';
import { checkBlock } from '../../src/main/core/handoffs/check.ts';
import { placeBlock } from '../../src/main/core/handoffs/place-block.ts';
import { statementOf } from '../../src/main/core/handoffs/resume/statement.ts';
import { importRecords } from '../../src/main/core/records/import.ts';
import { parseReply } from '../../src/main/core/records/reply.ts';
import { maskSecrets } from '../../src/main/core/secrets/mask.ts';
import { editedFile, parseTask, UnreadableTask } from '../../src/main/core/tasks/task-file.ts';
import { readCommand } from '../../src/main/core/transcripts/checks/command.ts';
import { endsOf, summaryOf } from '../../src/main/core/transcripts/checks/output.ts';
import { blockWith, pageWith } from '../handoffs/texts.ts';
import { ASKED, answer, withSession } from '../records/support.ts';
import { scratchMachine } from '../support/core.ts';
import { command, mangled, output, talk, textOf } from './fuzz-texts.ts';
import { SLOW } from './support.ts';

const holds = (arbitrary, check, numRuns = 500) =>
  fc.assert(
    fc.asyncProperty(arbitrary, async (value) => void (await check(value))),
    { seed: 13, numRuns },
  );

test('blocks and sentences are exact ranges of the message, in order', SLOW, () =>
  holds(talk, (text) => {
    let reached = 0;
    for (const block of blocksOf(text)) {
      expect([block.text, block.start >= reached]).toEqual([text.slice(block.start, block.end), true]);
      reached = block.start;
      for (const { start, end, text: said } of sentencesOf(block)) {
        expect([said, start >= reached, end <= block.end]).toEqual([text.slice(start, end), true, true]);
        reached = end;
      }
      reached = block.end;
    }
  }),
);

test('any command and output can be read, and counts are whole numbers', SLOW, () =>
  holds(fc.tuple(command, output), ([line, printed]) => {
    for (const check of readCommand(line).checks ?? []) expect(check.command).not.toBe('');
    const counts = Object.values(summaryOf(endsOf(printed), 'test')).filter((value) => typeof value === 'number');
    expect(counts.filter((count) => !Number.isSafeInteger(count) || count < 0)).toEqual([]);
  }),
);

test('a secret is masked whatever stands around it', SLOW, () => {
  const around = textOf(
    ['password=', 'token: ', 'Bearer ', 'postgres://u:', 'sk-', 'eyJ', '-----BEGIN PRIVATE KEY-----'],
    6,
  );
  const value = 'Zq81vLm2Xk94Tb07Rc53Wd66Hy28Nf10Pg35';
  const secret = fc.constantFrom(`ghp_${value}`, `sk-${value}`, `api_key="${value}"`, `mysql://root:${value}@db/shop`);
  return holds(fc.tuple(around, secret, around), async (parts) => {
    expect(await maskSecrets(parts.join(' '))).not.toContain(value);
  });
});

test('a mangled task file is refused by name, or takes an edit that changes nothing else', SLOW, () => {
  const good = `---\nstatus: pending\ndeps: [01-a, "02-b"]\napproach: |\n  Slowly\ncriteria:\n  - It works\n---\n\n# Plan\n\nWords.\n\n## Notes\n\n### 2026-01-02T03:04:05Z\n\nA note.\n`;
  return holds(mangled(good, textOf(['status: ', 'deps:', '&a ', '*a', '!!js/function ', '## Notes\n'], 3)), (text) => {
    const [bytes, path] = [Buffer.from(text), '/tasks/03-plan.md'];
    let task: ReturnType<typeof parseTask>;
    try {
      task = parseTask(bytes, '03-plan', path);
    } catch (error) {
      return expect([error instanceof UnreadableTask, error.message.includes(path)]).toEqual([true, true]);
    }
    const edited = editedFile(bytes, '03-plan', path, { status: 'complete' });
    expect(parseTask(edited, '03-plan', path)).toEqual({ ...task, status: 'complete' });
  });
});

test('a mangled handoff can be checked and resumed from, and takes a new block', SLOW, () => {
  const insertion = textOf(
    ['[compact-handoff]\n', '- next-step: ', '## File map\n', '2 failed', 'C:\\src\\a.ts', 'Branch '],
    3,
  );
  const block = blockWith({ objective: 'chart the moon' });
  return holds(mangled(`${pageWith()}\n${blockWith()}`, insertion), async (text) => {
    const { errors } = await checkBlock(text);
    if (!parseBlock(text)) expect(errors).not.toEqual([]);
    expect(statementOf(text)?.formats).not.toEqual([]);
    expect(placeBlock(Buffer.from(text), block).toString()).toContain('- objective: chart the moon');
  });
});

const DEEP = '['.repeat(20_000) + ']'.repeat(20_000);
const json = textOf(['null', '{}', '[]', '"priority":', '"intentType":', '{"toString":1}', '```json\n', '</think>'], 3);
const misfit = fc.oneof(fc.json({ maxDepth: 2 }), fc.constantFrom(DEEP, '{"toString":1}', '[{"toString":1}]'));
/** The JSON of `value`, with any value in one of these fields. */
const withMisfit = (build, fields) =>
  fc
    .tuple(fc.constantFrom(...fields), misfit)
    .map(([field, text]) => JSON.stringify(build({ [field]: '<misfit>' })).replace('"<misfit>"', () => text));

test('a mangled reply is refused in words, and a bad entry costs only itself', SLOW, async () => {
  await holds(mangled(JSON.stringify([answer(), answer()]), json), (text) => {
    try {
      parseReply(text);
    } catch (error) {
      expect(error.message).toMatch(/^The reply (?:is empty|holds no whole JSON array)/);
    }
  });
  const fields = [...Object.keys(answer()), 'line', 'taskStatus', 'isDone', 'risks'];
  await holds(
    withMisfit((change) => [answer(change), answer()], fields),
    (text) => {
      const { entries, dropped } = parseReply(text);
      expect([entries.at(-1)?.position, entries.length + dropped.length]).toEqual([2, 2]);
    },
    200,
  );
});

test('a record with any value in it is imported or skipped by name', SLOW, async () => {
  const { machine, session, file } = withSession();
  const entry = { title: 'Dark settings', status: 'approved', priority: 30, content: `Admin said: "${ASKED}"` };
  const record = { sessionId: session.id, title: 'Theirs', creatorCwd: machine.home, incompleteItems: [entry] };
  const records = fc.oneof(
    withMisfit((change) => ({ ...record, ...change }), [...Object.keys(record), 'auto', 'createdAt', 'other']),
    withMisfit(
      (change) => ({ ...record, incompleteItems: [{ ...entry, ...change }] }),
      [...Object.keys(entry), 'looseEndsId', 'other'],
    ),
  );
  await machine.use((core) =>
    holds(
      records,
      async (text) => {
        const { records, skipped } = await importRecords(core, file('theirs.json', text));
        expect(records + skipped.length).toBeGreaterThan(0);
      },
      120,
    ),
  );
});

test('our own record takes a decision whatever was saved over it', SLOW, async () => {
  const { machine, path, capture } = withSession();
  const [{ id }] = (await capture()).items;
  const good = JSON.parse(readFileSync(path, 'utf8'));
  const [entry] = good.incompleteItems;
  const records = fc.oneof(
    withMisfit((change) => ({ ...good, ...change }), Object.keys(good)),
    withMisfit((change) => ({ ...good, incompleteItems: [{ ...entry, ...change }] }), Object.keys(entry)),
  );
  await holds(
    records,
    async (text) => {
      writeFileSync(path, text);
      await capture();
      expect((await machine.call('items.decide', { ids: [id], status: 'approved' })).items).toMatchObject([{ id }]);
    },
    60,
  );
});

test('any search runs, and marks only what is in its snippet', SLOW, async () => {
  const machine = scratchMachine();
  machine
    .session()
    .prompt('Fix the "cart" (NEAR a*b), İstanbul 😀 购物车.')
    .reply('Fixed: cart_total OR cartTotal - done?');
  await machine.use(({ operations }) =>
    holds(textOf(['cart', 'NEAR', ' OR ', 'NOT ', 'tokens:', '^', '购物', 'Fix', '\ud83d'], 4), async (query) => {
      for (const { snippet, marks } of (await operations.search({ query, limit: 5 })).hits)
        expect(marks.filter(([start, end]) => !(start >= 0 && start < end && end <= snippet.length))).toEqual([]);
    }),
  );
});
