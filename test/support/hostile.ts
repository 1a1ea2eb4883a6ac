import { copyFileSync, existsSync, mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, join, relative } from 'node:path';
import { brotliDecompressSync } from 'node:zlib';
import Database from 'better-sqlite3';
import { repositoryAt } from './repository.ts';

/** A store's event packs, decompressed. They are read from a copy, because opening a store changes its folder. */
function packsIn(path) {
  const folder = mkdtempSync(join(tmpdir(), 'packs-'));
  const copy = join(folder, 'copy.db');
  for (const ending of ['', '-wal']) if (existsSync(path + ending)) copyFileSync(path + ending, copy + ending);
  const db = new Database(copy);
  try {
    if (!db.prepare("SELECT 1 FROM sqlite_schema WHERE name = 'eventPacks'").get()) return [];
    const packs = db.prepare('SELECT pack FROM eventPacks').pluck().all();
    return packs.map((pack) => brotliDecompressSync(pack));
  } finally {
    db.close();
    rmSync(folder, { recursive: true });
  }
}

function contentsOf(path) {
  const bytes = readFileSync(path);
  return bytes.toString('latin1', 0, 15) === 'SQLite format 3' && basename(path).startsWith('index')
    ? [bytes, ...packsIn(path)]
    : [bytes];
}

/** The files under a folder that hold any of the words: in UTF-8, as a browser engine stores them, or in a pack. */
export function filesHolding(folder, ...words) {
  const entries = existsSync(folder) ? readdirSync(folder, { recursive: true, withFileTypes: true }) : [];
  const needles = words.flatMap((word) => [Buffer.from(word), Buffer.from(word, 'utf16le')]);
  const holdsAny = (bytes) => needles.some((needle) => bytes.includes(needle));
  return entries
    .filter((entry) => entry.isFile())
    .map((entry) => join(entry.parentPath, entry.name))
    .filter((path) => existsSync(path) && contentsOf(path).some(holdsAny))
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
