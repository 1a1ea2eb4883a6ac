import { existsSync, lstatSync, mkdirSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { execa } from 'execa';
import { describe, expect, test } from 'vitest';
import { autostart } from '../../src/main/desktop/installation/autostart.ts';
import { commandOnPath } from '../../src/main/desktop/installation/command.ts';
import { fitInto } from '../../src/main/desktop/placement.ts';
import { scratchFolder } from '../support/scratch.ts';

/** A program with an awkward name, which writes its arguments to `$HOME/ran`. */
function programIn(home, name = `it's "a" $HOME \`x\` \\ app`) {
  const program = join(home, name);
  writeFileSync(program, '#!/bin/sh\nprintf "%s\\n" "$@" > "$HOME/ran"\n', { mode: 0o755 });
  return program;
}
const commandFor = (program, HOME) => commandOnPath({ program, entry: 'entry.js', appImage: false }, { HOME });
const loginFor = (program, home) => autostart(program, ['100% $x', '--hidden'], { XDG_CONFIG_HOME: home });
const ran = (home) => readFileSync(join(home, 'ran'), 'utf8');

describe.skipIf(process.platform !== 'linux')('files in shared folders', () => {
  test('the command passes its arguments on, and says so when the app is gone', async () => {
    const HOME = scratchFolder();
    const program = programIn(HOME);
    const command = commandFor(program, HOME);
    command.set(true);
    await execa(command.status().path, ['a b', '*'], { env: { HOME } });
    expect(ran(HOME)).toBe('entry.js\na b\n*\n');
    rmSync(program);
    await expect(execa(command.status().path)).rejects.toMatchObject({ exitCode: 1, stderr: /moved or removed/ });
  });

  describe.each([
    ['the command', commandFor],
    ['start at login', loginFor],
  ])('%s', (_, switchFor) => {
    test.each([
      ['a script', (path) => writeFileSync(path, '#!/bin/sh\necho mine\n')],
      ['a broken link', (path) => symlinkSync('nowhere', path)],
      ['a folder', (path) => mkdirSync(path)],
    ])('leaves %s of someone else alone', (_, make) => {
      const home = scratchFolder();
      const made = switchFor(programIn(home), home);
      const { path } = made.status();
      mkdirSync(dirname(path), { recursive: true });
      make(path);
      const { ino, mtimeMs } = lstatSync(path);
      expect(made.status().state).toBe('taken');
      for (const isOn of [true, false]) expect(() => made.set(isOn)).toThrow('was not written by Loose Ends');
      made.repair();
      expect(lstatSync(path)).toMatchObject({ ino, mtimeMs });
    });

    test('follows the app only if it is on and the old place is gone', () => {
      const home = scratchFolder();
      const [old, moved] = [programIn(home), programIn(home, 'moved')];
      const now = switchFor(moved, home);
      const { path } = now.status();
      now.repair();
      expect(existsSync(path)).toBe(false);
      switchFor(old, home).set(true);
      now.repair();
      expect(readFileSync(path, 'utf8')).not.toContain(moved);
      rmSync(old);
      now.repair();
      expect(readFileSync(path, 'utf8')).toContain(moved);
    });
  });

  test('an entry that the desktop turned off shows as off', () => {
    const home = scratchFolder();
    const login = loginFor(programIn(home), home);
    login.set(true);
    writeFileSync(login.status().path, 'Hidden=true\n', { flag: 'a' });
    expect(login.status().state).toBe('off');
    login.set(true);
    expect(login.status().state).toBe('on');
  });

  test('the desktop reads the entry as it was meant', async ({ skip }) => {
    skip((await execa('gio', ['version'], { reject: false })).failed, 'It needs gio.');
    const HOME = scratchFolder();
    const login = loginFor(programIn(HOME), HOME);
    login.set(true);
    await execa('gio', ['launch', login.status().path], { env: { HOME, PATH: process.env.PATH }, extendEnv: false });
    await expect.poll(() => ran(HOME), { timeout: 20_000 }).toBe('100% $x\n--hidden\n');
  });
});

test.each([
  ['stays where it fits', [-900, 60, 800, 500], [-900, 60, 800, 500]],
  ['comes back from a screen that is gone', [2000, -700, 800, 500], [-800, 30, 800, 500]],
  ['shrinks to a smaller screen', [-1000, 100, 2500, 1400], [-1280, 30, 1280, 770]],
])('a window %s', (_, before, after) => {
  const box = ([x, y, width, height]) => ({ x, y, width, height });
  expect(fitInto(box(before), box([-1280, 30, 1280, 770]))).toEqual(box(after));
});
