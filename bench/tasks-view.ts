import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { launchApp } from '../test/support/app.ts';
import { machineIn } from '../test/support/machine.ts';
import { taskProject } from '../test/support/task-project.ts';
import { call, seenAt } from './app.ts';
import { ms, repeated, report, reportTimes } from './measure.ts';
import { reportIdle } from './processes.ts';

const PARENTS = 1000;
const CHILDREN = 19;

/** The time between frames while the tree is scrolled from end to end. */
const scrollFrames = (page) =>
  page.getByRole('tree').evaluate(async (tree) => {
    const gaps = [];
    for (let nth = 0, last = await new Promise(requestAnimationFrame); nth < 240; nth++) {
      tree.scrollTop = (tree.scrollHeight * nth) / 240;
      const now = await new Promise(requestAnimationFrame);
      gaps.push(now - last);
      last = now;
    }
    return gaps;
  });

export async function benchTasksView({ home }) {
  console.log(`\nThe Tasks view, on ${(PARENTS * (CHILDREN + 1)).toLocaleString('en')} tasks`);
  const machine = machineIn(home, { LOOSE_ENDS_HOME: join(home, 'tasks-view-data') });
  const { write } = taskProject(machine, 'tasks-view');
  for (let parent = 1; parent <= PARENTS; parent++) {
    write(`${parent}-area/00-index.md`, `Area ${parent}`);
    for (let child = 1; child <= CHILDREN; child++) {
      const front = child % 3 ? 'status: pending' : `status: pending\ndeps:\n  - ${parent}-area/${child - 1}-step`;
      write(`${parent}-area/${child}-step.md`, `Step ${child} of area ${parent}`, front);
    }
  }

  const { app, window } = await launchApp(machine);
  const untilSeen = async (text, cause) => {
    const seen = seenAt(window, text);
    await sleep(50);
    const startedAt = Date.now();
    await cause();
    return (await seen) - startedAt;
  };
  const open = () => window.getByRole('navigation').getByRole('button', { name: 'Tasks' }).click();
  const pressed = async (key) => {
    await window.keyboard.press(key);
    await window.evaluate(() => new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve))));
  };
  try {
    report('Opened right after launch', ms(await untilSeen('Step 1 of area 1', open)));
    await sleep(2000);
    reportTimes('Between frames, scrolling from end to end', await scrollFrames(window));
    await pressed('Home');
    reportTimes('Next row, to the next frame', await repeated(60, () => pressed('j')));
    reportTimes('Close or open all', await repeated(20, (nth) => pressed(nth % 2 ? 'Shift+L' : 'Shift+H')));
    await pressed('/');
    reportTimes('A letter typed in Find', await repeated(12, (nth) => pressed('step of area'[nth])));
    await pressed('Escape');
    await pressed('Home');

    const [edits, finishes] = [[], []];
    for (let nth = 1; nth <= 10; nth++) {
      await sleep(700);
      edits.push(await untilSeen(`Edit ${nth}.`, () => write('1-area/19-step.md', `Edit ${nth}.`)));
      await pressed('j');
      await sleep(700);
      finishes.push(await untilSeen(`${nth}/20,000`, () => window.keyboard.press('c')));
    }
    reportTimes('File saved to row updated', edits);
    reportTimes('Complete pressed to row updated', finishes);
    reportTimes('Page asks for overview', await repeated(20, () => call(window, 'overview', {})));
    await sleep(10_000);
    await reportIdle('Idle with the tree open, and Playwright attached', app.process().pid, 60);
  } finally {
    await app.close();
  }
}
