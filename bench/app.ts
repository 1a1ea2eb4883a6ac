import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { expect } from '@playwright/test';
import { launchApp } from '../test/support/app.ts';
import { writeSession } from './history.ts';
import { ms, repeated, report, reportTimes, timed } from './measure.ts';

const APPENDS = 20;
const TARGET_MS = { append: 250, popover: 100, view: 30 };

/** Resolves with the time at which the page first holds the text. */
export const seenAt = (page, text) =>
  page.evaluate(
    (text) =>
      new Promise((resolve, reject) => {
        setTimeout(() => reject(new Error(`"${text}" did not appear.`)), 60_000);
        const look = () => document.body.textContent.includes(text) && resolve(Date.now());
        new MutationObserver(look).observe(document.body, { childList: true, subtree: true, characterData: true });
        look();
      }),
    text,
  );

export const call = (page, name, input) =>
  page.evaluate(([name, input]) => window.looseEnds.call(name, input), [name, input]);

export async function untilCaughtUp(page) {
  do await sleep(500);
  while ((await call(page, 'overview', { limit: 1 })).value.progress);
}

export async function benchAppends(what, popover, session) {
  const delays = [];
  for (let nth = 0; nth < APPENDS; nth++) {
    const marker = `table${session.id.slice(0, 4)}n${nth}`;
    session.prompt('Yes, go ahead.');
    await sleep(400);
    const seen = seenAt(popover, marker);
    await sleep(50);
    const writtenAt = Date.now();
    session.reply(`That is done. Should I also drop ${marker}?`);
    delays.push((await seen) - writtenAt);
  }
  reportTimes(what, delays, TARGET_MS.append);
}

/** Timed in the page, so that both hops between processes count and Playwright does not. */
const answerTime = (page, name, input) =>
  page.evaluate(
    async ([name, input]) => {
      const start = performance.now();
      const outcome = await window.looseEnds.call(name, input);
      if (!outcome.ok) throw new Error(outcome.error);
      return performance.now() - start;
    },
    [name, input],
  );

async function benchAnswer(what, page, name, input, before = () => {}) {
  const times = [];
  await repeated(20, async (nth) => {
    await before(nth);
    times.push(await answerTime(page, name, input));
  });
  reportTimes(what, times, TARGET_MS.view);
}

/** What the views ask for. The item and the conversation are those of the latest session. */
export async function benchViews(page) {
  const { items, counts } = (await call(page, 'items.list', { shelf: 'open', limit: 1 })).value;
  const [{ id, session }] = items;
  report('Open items', counts.open.toLocaleString('en'));
  for (const [name, input] of Object.entries({
    overview: { limit: 9 },
    'items.list': { shelf: 'older', limit: 200 },
    'items.evidence': { id },
    'sessions.list': { limit: 200 },
    'sessions.conversation': { session, count: 40 },
    'projects.list': {},
    'compactions.list': { limit: 200 },
    search: { query: 'the', limit: 50 },
  })) {
    await benchAnswer(`Page asks for ${name}`, page, name, input);
  }
  const write = (nth) => call(page, 'items.prioritise', { id, priority: nth + 1 });
  await benchAnswer('Page asks for overview, right after a write', page, 'overview', { limit: 9 }, write);
}

async function benchOpening(popover, onPopoverWindow) {
  const times = [];
  const nextFrame = () =>
    popover.evaluate(() => new Promise((drawn) => requestAnimationFrame(() => setTimeout(drawn))));
  for (let nth = 0; nth < 20; nth++) {
    await onPopoverWindow('hide');
    await sleep(150);
    times.push(await timed(() => onPopoverWindow('show').then(nextFrame)));
  }
  reportTimes('Popover shown to its next frame', times, TARGET_MS.popover);
}

export async function benchApp(machine) {
  console.log('\nThe app, on the same history');
  rmSync(machine.data, { recursive: true, force: true });
  const small = writeSession(machine.config, 1, 200_000).reply('Should I open the newest pull request?');
  // The history may be someone's own, so the sessions that are appended to live in a second folder.
  mkdirSync(machine.data);
  writeFileSync(join(machine.data, 'settings.json'), JSON.stringify({ sourceFolders: [machine.config] }));

  const launchedAt = Date.now();
  const { app, popover, window, onPopoverWindow } = await launchApp(machine);
  try {
    const firstItems = (await seenAt(popover, 'newest pull request')) - launchedAt;
    report('First launch to the newest session in the popover', ms(firstItems), "with Playwright's own start-up");
    await untilCaughtUp(popover);
    await window.close();
    await expect.poll(() => app.evaluate(({ BrowserWindow }) => BrowserWindow.getAllWindows().length)).toBe(1);
    await benchOpening(popover, onPopoverWindow);
    await benchAppends('Line appended to popover updated', popover, small);

    const huge = writeSession(machine.config, 2, 100e6);
    await sleep(3000);
    await untilCaughtUp(popover);
    await benchAppends('The same in a 100 MB session', popover, huge);

    await benchViews(popover);
  } finally {
    await app.close();
    rmSync(machine.data, { recursive: true, force: true });
  }
}
