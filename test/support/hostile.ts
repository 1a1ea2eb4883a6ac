import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join, relative } from 'node:path';
import { repositoryAt } from './repository.ts';

/** The files under a folder whose bytes hold any of the words, in UTF-8 or as a browser engine stores them. */
export function filesHolding(folder, ...words) {
  const entries = existsSync(folder) ? readdirSync(folder, { recursive: true, withFileTypes: true }) : [];
  const needles = words.flatMap((word) => [Buffer.from(word), Buffer.from(word, 'utf16le')]);
  return entries
    .filter((entry) => entry.isFile())
    .map((entry) => join(entry.parentPath, entry.name))
    .filter((path) => existsSync(path) && needles.some((needle) => readFileSync(path).includes(needle)))
    .map((path) => relative(folder, path));
}

/** What a terminal acts on, or what turns text round. */
export const ACTIVE = /[^\P{Cc}\n\t]|[\u202a-\u202e\u2066-\u2069]/u;

const MARKUP = '<img src=x onerror=alert(1)> <a href=about:blank>a</a> [b](about:blank) ![c](http://127.0.0.1:9/c.png)';
export const SHELL = '$(touch ran) `touch ran` \'; touch ran; \' "; touch ran; " & | > ran';
const CONTROLS = '\x1b[2J\x1b]0;owned\x07\x1b[201~\x9b31m\u202eturned\u2066\b';
export const HOSTILE = `${CONTROLS} ${MARKUP} ${SHELL}`;

/** A session with such text in its talk, title, branch and path, that has every kind of item and a compaction. */
export function hostileSession(machine) {
  const { root } = repositoryAt(join(machine.home, `<b>den ${CONTROLS}\n## Forged ${SHELL}`));
  const session = machine
    .session({ cwd: root, gitBranch: `${HOSTILE}\n## Forged` })
    .raw({ type: 'ai-title', aiTitle: `den ${HOSTILE}\r\n## Forged` })
    .prompt(`Build the lantern page ${HOSTILE}.\n\nNever log ${CONTROLS} card numbers.`)
    .call('TaskCreate', { subject: `Wire ${HOSTILE}`, description: HOSTILE })
    .result('Task #1 created successfully', { toolUseResult: { task: { id: '1' } } })
    .edit(`src/${CONTROLS}\n## Forged.ts`)
    .run(`npm test -- '${CONTROLS}'`, `1 failed ${HOSTILE}`, 1)
    .reply(`I built the lantern ${HOSTILE}.\n\nAll tests pass.\n\nShould I keep the ${CONTROLS} <b>lantern</b> banner?`)
    .compact(`Summary:\n7. Pending Tasks:\n   - ${HOSTILE}\n\n9. Optional Next Step:\n   ${HOSTILE}`);
  return { session, root };
}
