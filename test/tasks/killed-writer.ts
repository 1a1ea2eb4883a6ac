// Preloaded into a writer: it really dies just before its nth change to the file system.
import fs from 'node:fs';
import { syncBuiltinESMExports } from 'node:module';

let left = Number(process.env.DIE_AT_STEP);
for (const name of ['rename', 'renameSync', 'mkdirSync', 'rmdirSync', 'cpSync', 'rmSync']) {
  const original = fs[name];
  fs[name] = (...args) => {
    const changesNothing = name === 'rmSync' && !fs.existsSync(args[0]);
    if (!changesNothing && --left === 0) process.kill(process.pid, 'SIGKILL');
    return original(...args);
  };
}
syncBuiltinESMExports();
