import { chmodSync, existsSync, lstatSync, mkdirSync, readFileSync, rmSync } from 'node:fs';
import { dirname } from 'node:path';
import type { Switch } from '../../../shared/installation.ts';
import { reasonOf } from '../../core/errors.ts';
import { replaceFile } from '../../core/replace-file.ts';

export interface SystemSwitch {
  status(): Switch;
  set(isOn: boolean): void;
  /** Follows the app to its new place, if the old one is gone. */
  repair?(): void;
}

interface OwnFile {
  path: string;
  mode: number;
  /** The program that the file starts. */
  program: string;
  /** The file's text, which must have `mark` as a comment on a line of its own. */
  write(mark: string): string;
  /** What the system's own settings add to the file to turn it off. */
  disabledBy?: RegExp;
}

const MARK = 'Written by Loose Ends for';
const MARKED = new RegExp(`^(?:#|rem) ${MARK} (".*")\\r?$`, 'm');
const LARGEST_BYTES = 64 * 1024;

/** A switch that is a file in a folder shared with other programs. Only a file with our mark is replaced or removed. */
export function ownFile({ path, mode, program, write, disabledBy }: OwnFile): SystemSwitch {
  function read(): { state: Switch['state']; starts?: string } {
    let isThere = false;
    try {
      const found = lstatSync(path);
      isThere = true;
      const text = found.isFile() && found.size < LARGEST_BYTES ? readFileSync(path, 'utf8') : '';
      const named = MARKED.exec(text)?.[1];
      if (named) return { state: disabledBy?.test(text) ? 'off' : 'on', starts: JSON.parse(named) };
    } catch {
      // A file that cannot be read is not ours, and a folder that cannot be entered is reported on writing.
    }
    return { state: isThere ? 'taken' : 'off' };
  }

  function set(isOn: boolean): void {
    if (read().state === 'taken') throw new Error(`${path} was not written by Loose Ends. Move it away first.`);
    try {
      if (isOn) {
        mkdirSync(dirname(path), { recursive: true });
        replaceFile(path, write(`${MARK} ${JSON.stringify(program)}`));
        chmodSync(path, mode);
      } else {
        rmSync(path, { force: true });
      }
    } catch (error) {
      throw new Error(`Cannot ${isOn ? 'write' : 'remove'} ${path}: ${reasonOf(error)}.`);
    }
  }

  return {
    status: () => ({ state: read().state, path }),
    set,
    repair() {
      const { state, starts } = read();
      if (state === 'on' && starts && !existsSync(starts)) set(true);
    },
  };
}
