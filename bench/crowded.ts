import { join } from 'node:path';
import { launchApp } from '../test/support/app.ts';
import { machineIn } from '../test/support/machine.ts';
import { benchAppends, benchViews, untilCaughtUp } from './app.ts';
import { benchCommands } from './commands.ts';

const SESSIONS = 20_000;
const APART_MS = 60_000;

/** Every fifth session leaves a question, and a fifth of them are recent. */
export async function benchCrowded({ home }) {
  const machine = machineIn(join(home, 'crowded'));
  const sessions = Array.from({ length: SESSIONS }, (_, nth) =>
    machine
      .session({ cwd: `/home/dev/project-${nth % 199}`, at: Date.now() - (nth + 1) * APART_MS })
      .prompt(`Rename report ${nth}.`)
      .edit(`reports/${nth}.ts`)
      .reply(`I renamed the report. ${nth % 5 ? '' : `Should I also archive ledger${nth}?`}`),
  );
  await benchCommands(machine, `${SESSIONS.toLocaleString('en')} small sessions, with nothing new`, 3);

  const { app, popover, window } = await launchApp(machine);
  try {
    await untilCaughtUp(popover);
    await window.close();
    await benchViews(popover);
    await benchAppends('Line appended to popover updated', popover, sessions[0]);
  } finally {
    await app.close();
  }
}
