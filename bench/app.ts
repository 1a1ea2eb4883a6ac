import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { launchApp } from '../test/support/app.ts';
import { writeSession } from './history.ts';
import { ms, percentile, repeated, report, timed } from './measure.ts';

const APPENDS = 20;

/** Resolves with the time at which the page first holds the text. */
export const seenAt = (page, text) =>
  page.evaluate(
    (text) =>
      new Promise((resolve) => {
        const look = () => document.body.textContent.includes(text) && resolve(Date.now());
        new MutationObserver(look).observe(document.body, { childList: true, subtree: true, characterData: true });
        look();
      }),
    text,
  );

export const call = (page, name, input) =>
  page.evaluate(([name, input]) => window.looseEnds.call(name, input), [name, input]);

async function untilCaughtUp(page) {
  do await sleep(500);
  while ((await call(page, 'overview', {})).value.progress);
}

async function benchAppends(what, popover, session) {
  const delays = [];
  for (let nth = 0; nth < APPENDS; nth++) {
    const marker = `table${session.id.slice(0, 4)}n${nth}`;
    session.prompt('Yes, go ahead.');
    await sleep(700);
    const seen = seenAt(popover, marker);
    await sleep(50);
    const writtenAt = Date.now();
    session.reply(`That is done. Should I also drop ${marker}?`);
    delays.push((await seen) - writtenAt);
  }
  report(what, ms(percentile(delays, 0.95)), `p95; median ${ms(percentile(delays, 0.5))}`);
}

export async function reportIdle(what, app) {
  await sleep(10_000);
  const cpuSeconds = () =>
    app.evaluate(({ app }) => app.getAppMetrics().reduce((sum, { cpu }) => sum + cpu.cumulativeCPUUsage, 0));
  const before = await cpuSeconds();
  const idle = await timed(() => sleep(60_000));
  report(what, `${((((await cpuSeconds()) - before) * 100_000) / idle).toFixed(2)}%`, 'of a core');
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
    await onPopoverWindow('show');
    await benchAppends('Line appended to popover updated', popover, small);

    const huge = writeSession(machine.config, 2, 100e6);
    await sleep(3000);
    await untilCaughtUp(popover);
    await benchAppends('The same in a 100 MB session', popover, huge);

    const [item] = (await call(popover, 'items.list', { shelf: 'older', limit: 1 })).value.items;
    for (const [name, input] of [
      ['overview', {}],
      ['items.list', { shelf: 'open', limit: 200 }],
      ['items.evidence', { id: item.id }],
      ['sessions.list', { limit: 200 }],
    ]) {
      report(
        `Page asks for ${name}`,
        ms(percentile(await repeated(20, () => call(popover, name, input)), 0.95)),
        'p95',
      );
    }

    await onPopoverWindow('hide');
    await reportIdle('Idle in the tray for a minute', app);
  } finally {
    await app.close();
  }
}
