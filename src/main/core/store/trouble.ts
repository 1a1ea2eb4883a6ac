import { accessSync, constants, existsSync, statfsSync, statSync } from 'node:fs';
import { codeOf, isStoreDamage, messageOf, reasonOf, STORE_MOVED } from '../errors.ts';
import { storePaths } from './store.ts';

const OF_THE_DISK = /^SQLITE_(?:BUSY|CANTOPEN|FULL|IOERR|PERM|READONLY)/;
const DISK_FULL = 'its disk is full. Free some space and try again';
/** A failed write leaves a few blocks free. */
const NEARLY_FULL_BYTES = 1 << 20;

class StoreTrouble extends Error {}

/** SQLite names neither the file nor the cause, so the system is asked. */
function causeIn(folder: string): string | undefined {
  const { index, state } = storePaths(folder);
  const files = [index, state].flatMap((path) => [path, `${path}-wal`, `${path}-shm`]).filter(existsSync);
  try {
    for (const path of [folder, ...files]) accessSync(path, constants.R_OK | constants.W_OK);
    const misfit = files.find((path) => !statSync(path).isFile());
    if (misfit) return `${misfit} is not a file`;
    const { bavail, bsize } = statfsSync(folder);
    return bavail * bsize < NEARLY_FULL_BYTES ? DISK_FULL : undefined;
  } catch (error) {
    const { path } = error as NodeJS.ErrnoException;
    return path === folder ? reasonOf(error) : `${reasonOf(error)} (${path})`;
  }
}

/** An error of the stores or their folder, with the path and the cause. Any other is returned as it is. */
export function explained(error: unknown, folder: string): unknown {
  const code = codeOf(error);
  const isOurs = OF_THE_DISK.test(code) || (error as NodeJS.ErrnoException | null)?.path?.startsWith(folder);
  if (error instanceof StoreTrouble || !(isOurs || isStoreDamage(error))) return error;

  let cause = `a store in it is damaged (${messageOf(error)})`;
  if (code === STORE_MOVED) cause = `${messageOf(error)}. Try again`;
  else if (code.startsWith('SQLITE_BUSY')) cause = 'another process keeps it locked. Try again when that has finished';
  else if (code === 'SQLITE_FULL' || code === 'ENOSPC') cause = DISK_FULL;
  else if (isOurs) cause = causeIn(folder) ?? messageOf(error);
  return Object.assign(new StoreTrouble(`Cannot use the data folder ${folder}: ${cause}.`), { code });
}
