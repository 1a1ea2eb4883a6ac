import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { recordPath } from '../../src/main/core/records/record-path.ts';
import { saveCapture } from '../../src/main/core/records/save-capture.ts';
import { checkReply } from '../../src/main/core/records/take-reply.ts';
import { scratchMachine } from '../support/core.ts';

export const ASKED = 'Add a dark theme to the settings page.';
export const GRUMBLE = 'The invoice  export crawls\non big accounts.';

/** A session with a complaint that our rules take as met, and a request that was interrupted. */
export function withSession() {
  const machine = scratchMachine();
  const session = machine
    .session({ cwd: machine.home })
    .prompt(GRUMBLE)
    .reply('The invoice export is slow on big accounts because it loads every row.')
    .prompt(ASKED)
    .interrupt()
    .exit();
  const path = recordPath({ folder: machine.data } as never, session.id);
  const capture = (reply = undefined) =>
    machine.use(async (core) => {
      const checked =
        reply && (await checkReply(core, session.id, typeof reply === 'string' ? reply : JSON.stringify(reply)));
      saveCapture(core, session.id, { captured: checked?.captured });
      return { ...core.operations['capture.review']({ session: session.id }), dropped: checked?.dropped };
    });
  const file = (name, content) => {
    mkdirSync(join(machine.home, name, '..'), { recursive: true });
    writeFileSync(join(machine.home, name), typeof content === 'string' ? content : JSON.stringify(content));
    return join(machine.home, name);
  };
  return { machine, session, path, capture, file, record: () => JSON.parse(readFileSync(path, 'utf8')) };
}

export const answer = (fields = {}) => ({
  adminQuote: 'The invoice export crawls on big accounts.',
  intentType: 'complaint',
  intentTitle: 'Large invoice exports finish quickly',
  priority: 80,
  doneMeans: 'Done means: I export a big account without waiting.',
  reasoning: 'The slowness was explained and not fixed.',
  ...fields,
});

export const titlesOf = (items) => items.map((item) => item.title);
