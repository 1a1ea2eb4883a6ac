// Preloaded into a command: one of its threads really kills it just before its nth statement or file change.
import fs from 'node:fs';
import { createRequire, syncBuiltinESMExports } from 'node:module';

const Database = createRequire(import.meta.url)('better-sqlite3');
const statements = Object.getPrototypeOf(new Database(':memory:').prepare('SELECT 1'));

let left = Number(process.env.DIE_AT_STEP);
for (const [holder, name] of [
  [statements, 'run'],
  [fs, 'renameSync'],
  [fs, 'copyFileSync'],
  [fs, 'rmSync'],
]) {
  const original = holder[name];
  holder[name] = function (...args) {
    const changesNothing = name === 'rmSync' && !fs.existsSync(args[0]);
    if (!changesNothing && --left === 0) process.kill(process.pid, 'SIGKILL');
    return original.apply(this, args);
  };
}
syncBuiltinESMExports();
