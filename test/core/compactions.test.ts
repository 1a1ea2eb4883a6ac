import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { readSummary } from '../../src/main/core/transcripts/claude-code/summary.ts';
import { scratchMachine } from '../support/core.ts';

const RULE = 'Never log card numbers.';
const LATER = 'Later I also want a refund screen.';
const QUESTION = 'Should failed charges be retried overnight?';
const BARE = 'Summary:\n1. Primary Request and Intent:\n   The user asked for the checkout page, which is done.';
const quotes = (losses) => losses.map(({ quote }) => quote);

function checkout() {
  const machine = scratchMachine();
  const session = machine.session().prompt(`Build the checkout page. ${RULE} ${LATER}`).edit('checkout.ts');
  session.reply(`The checkout page is built. ${QUESTION}`);
  const reviews = () => machine.call('compactions.review', { session: session.id });
  return { machine, session, reviews, list: (input = {}) => machine.call('compactions.list', input) };
}

test('what was open and is not in the summary is listed, and later summaries do not raise it anew', async () => {
  const { session, reviews, list } = checkout();
  session.compact(BARE).prompt('Rename the pay button.').edit('checkout.ts').reply('The pay button is renamed.');
  session.compact(BARE);
  const [first, second] = await reviews();
  expect(quotes(first.missing)).toEqual([RULE, LATER, QUESTION]);
  expect(second.missing).toEqual([]);
  expect(quotes(second.stillMissing)).toEqual([RULE, LATER, QUESTION]);
  expect((await list()).points).toMatchObject([{ line: first.line, missing: 3, pending: 3 }]);
  expect((await list({ all: true })).points.map(({ line }) => line)).toEqual([second.line, first.line]);
});

test('paraphrase and preserved messages are no loss, and a kept rule is checked again', async () => {
  const { session, reviews } = checkout();
  session.compact(`${BARE}\n- Card numbers must not be logged.\n- A screen for refunds is wanted.`, [session.lastUuid]);
  session.prompt('Go on.').reply('Done.').compact(BARE);
  const [first, second] = await reviews();
  expect(first).toMatchObject({ result: 'nothing-missing', putBack: null, kept: { rules: 1 } });
  expect(quotes(second.missing)).toContain(RULE);
});

test('what was finished before a compaction is no loss, and what is finished after it is settled', async () => {
  const { session, reviews } = checkout();
  session.prompt('No, do not retry failed charges overnight.').reply('Understood.').compact(BARE);
  session.prompt('Add the refund screen now.').edit('refund-screen.ts').reply('The refund screen is added.');
  const [{ missing, putBack }] = await reviews();
  expect(quotes(missing)).not.toContain(QUESTION);
  expect(missing.find(({ quote }) => quote === LATER).now).toBe('settled');
  expect(putBack).not.toContain('refund');
});

test('the message puts the words back, and is not itself found as new items', async () => {
  const { machine, session, reviews } = checkout();
  session.compact(BARE);
  const which = { session: session.id, line: session.lines };
  const [{ missing }] = await reviews();
  const one = await machine.call('compactions.putBackMessage', { ...which, ids: [missing[0].id] });
  expect([one.includes(RULE), one.includes(LATER)]).toEqual([true, false]);

  session.prompt(await machine.call('compactions.putBackMessage', which)).reply('Noted.');
  expect((await reviews())[0].missing.map(({ now }) => now)).toEqual(['put-back', 'put-back', 'put-back']);
  const open = await machine.items();
  expect(open.filter(({ kind, line }) => kind === 'rule' || line > which.line)).toEqual([]);
  await expect(machine.call('compactions.putBackMessage', which)).rejects.toThrow('nothing to put back');
  await expect(machine.call('compactions.review', { ...which, line: 1 })).rejects.toThrow('no summary at line 1');
});

test('a clause that is cut from a long brief is found, unless the agent took it up', async () => {
  const brief = [
    'We are replacing the old seating chart, which nobody at the box office enjoys.',
    '- Draw the hall as a grid of seats (wheelchair spaces get a wider outline)',
    '- Several alternative gestures are offered:',
    '- Clicking a seat reserves it for ten minutes',
    '- Sold seats are greyed out and cannot be chosen',
    '- Balcony prices appear in a tooltip on hover',
    'The old chart can stay where it is until spring.',
  ].join('\n');
  const summary = `${BARE}\nThe hall is drawn as a grid of seats. A click reserves a seat for ten minutes. Sold seats are grey and cannot be chosen.`;
  const machine = scratchMachine();
  const session = machine.session().prompt(brief).edit('hall.ts');
  session.reply('The grid is there, with a tooltip for balcony prices.').compact(summary);
  const [{ missing }] = await machine.call('compactions.review', { session: session.id });
  expect(missing).toMatchObject([{ kind: 'clause', quote: 'wheelchair spaces get a wider outline' }]);
});

test("the summary's beliefs are read, and words that the person never typed are picked out", async () => {
  const { session, reviews } = checkout();
  session.compact(`${BARE}
6. **All user messages:**
   - "Build the checkout page... [more] I also want a refund screen"
   - "Bild the checkout page, never log card numbers"
   - "Ship it to production tonight"
7. **Pending Tasks:**
   - Add the **refund** screen
8. Optional Next Step: Deploy. The user said "skip the staging review", and the log said "gateway timed out".

If you need specific details from before compaction, read the transcript.`);
  const [{ believes, neverTyped }] = await reviews();
  expect(believes).toEqual({
    pending: ['Add the refund screen'],
    nextStep: ['Deploy. The user said "skip the staging review", and the log said "gateway timed out".'],
  });
  expect(neverTyped).toEqual(['Ship it to production tonight', 'skip the staging review']);
  expect(readSummary('Pending tasks were discussed.')).toMatchObject({ pending: '', nextStep: '' });
});

test('another language, or a conversation in another file, cannot be compared', async () => {
  const machine = scratchMachine();
  const spanish = machine.session().prompt('Nunca borres los archivos del usuario sin preguntar.').reply('Entendido.');
  const continued = machine.session().compact(`${BARE}\nThe user said "make the totals bold".`);
  const [foreign] = await machine.call('compactions.review', { session: spanish.compact(BARE).id });
  const [elsewhere] = await machine.call('compactions.review', { session: continued.id });
  expect(foreign).toMatchObject({ result: 'cannot-compare', missing: [], cannotCompare: [{ kind: 'rule' }] });
  expect(elsewhere).toMatchObject({ result: 'cannot-compare', neverTyped: [] });
});

test("a session's end is listed once its client has gone, until its items are decided on", async () => {
  const { machine, session, list } = checkout();
  const client = machine.client(session);
  expect((await list()).points).toEqual([]);
  await client.exit();
  const [end] = (await list()).points;
  expect(end).toMatchObject({ line: null, pending: 2 });
  await machine.call('items.decide', { ids: end.items, status: 'approved' });
  expect(await list()).toMatchObject({ points: [], toReview: 0 });
});

test('a rule is pinned once for its project, outlives the index, and can be unpinned', async () => {
  const { machine, session, reviews } = checkout();
  session.compact(BARE);
  const [rule, request] = (await reviews())[0].missing;
  const pinned = await machine.call('rules.pin', { id: rule.id });
  expect(await machine.call('rules.pin', { id: rule.id.slice(0, 8) })).toEqual(pinned);
  await expect(machine.call('rules.pin', { id: request.id })).rejects.toThrow('Only a rule');
  expect((await reviews())[0].missing[0].pinned).toBe(true);

  rmSync(session.path);
  rmSync(join(machine.data, 'index.db'));
  expect(await machine.call('rules.pinned', { project: '/home/dev/shop' })).toMatchObject([{ quote: RULE }]);
  expect(await machine.call('rules.pinned', { project: '/home/dev/blog' })).toEqual([]);
  await machine.call('rules.unpin', { id: rule.id });
  expect(await machine.call('rules.pinned')).toEqual([]);
});
