import { spawnSync } from 'node:child_process';
import {
  cpSync,
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { installPlugin } from '../../src/main/core/plugin/install.ts';
import { thisProduct } from '../../src/main/core/plugin/product.ts';
import { BIN, scratchMachine } from '../support/core.ts';
import { machineWithPlugin } from './support.ts';

const ROOT = join(BIN, '../..');
const ELECTRON = createRequire(import.meta.url)('electron');
const filesIn = (folder) => readdirSync(folder, { recursive: true }).sort();

/** The launcher as the client starts it: with none of our variables, and by default no Node on the PATH. */
const launch = ({ config, home }, args, PATH = '/nowhere') =>
  spawnSync(join(config, 'skills/loose-ends/bin/loose-ends'), args, {
    env: { HOME: home, PATH },
    input: '{}',
    encoding: 'utf8',
  });
const dataFolderSeen = (machine, PATH) => JSON.parse(launch(machine, ['doctor', '--json'], PATH).stdout).dataFolder;

test('uninstall removes all that was installed, and only that', () => {
  const { cli, json, config } = scratchMachine();
  mkdirSync(config);
  cli(['plugin', 'install', '--dry-run']);
  expect(filesIn(config)).toEqual([]);
  const { folder } = json(['plugin', 'install']);
  cli(['plugin', 'install']);
  cli(['plugin', 'uninstall']);
  expect(filesIn(config)).toEqual([]);

  cli(['plugin', 'install']);
  writeFileSync(join(folder, 'hooks/mine.txt'), 'mine');
  expect(json(['plugin', 'uninstall']).kept).toEqual(['hooks/mine.txt']);
  expect(filesIn(folder)).toEqual(['hooks', 'hooks/mine.txt']);

  writeFileSync(join(folder, 'SKILL.md'), 'mine');
  expect(cli(['plugin', 'install'])).toMatchObject({ status: 1, stderr: expect.stringContaining('did not install') });
  expect(json(['plugin', 'uninstall']).removed).toBe(false);
  expect(filesIn(folder)).toEqual(['SKILL.md', 'hooks', 'hooks/mine.txt']);
});

test('doctor says why the plugin is not working', () => {
  const { json, folder, config, home } = machineWithPlugin();
  const plugin = (env = {}) => json(['doctor'], { env }).plugin;
  expect(plugin()).toMatchObject({ state: 'working', problem: null });
  expect(plugin({ LOOSE_ENDS_HOME: join(home, 'other') }).problem).toContain('another data folder');
  writeFileSync(join(config, 'settings.json'), '{"disableAllHooks":true}');
  expect(plugin().problem).toContain('disableAllHooks');
  rmSync(join(folder, 'hooks/hooks.json'));
  expect(plugin()).toMatchObject({ state: 'broken', problem: expect.stringContaining('hooks/hooks.json') });
});

describe.skipIf(process.platform === 'win32')('the launcher', () => {
  test('follows an upgrade and a move, and is silent once Loose Ends is gone', () => {
    const machine = scratchMachine();
    const [first, second] = ["it's $here", 'moved'].map((name) => join(machine.home, name));
    for (const part of ['bin', 'out/main', 'plugin', 'package.json'])
      cpSync(join(ROOT, part), join(first, part), { recursive: true });
    symlinkSync(join(ROOT, 'node_modules'), join(first, 'node_modules'));
    const run = (root, args, input = '') =>
      spawnSync(process.execPath, [join(root, 'bin/loose-ends.js'), ...args], { env: machine.env, input });
    const installed = (name) => join(machine.config, 'skills/loose-ends', name);
    writeFileSync(join(first, 'plugin/old.md'), '');
    run(first, ['plugin', 'install']);
    expect(dataFolderSeen(machine)).toBe(machine.data);

    rmSync(join(first, 'plugin/old.md'));
    writeFileSync(join(first, 'package.json'), '{"type":"module","version":"99.0.0"}');
    run(
      first,
      ['hook'],
      JSON.stringify({ hook_event_name: 'SessionStart', source: 'startup', session_id: 'a', cwd: first }),
    );
    expect(existsSync(installed('old.md'))).toBe(false);
    machine.cli(['list']);
    expect(JSON.parse(readFileSync(installed('.claude-plugin/plugin.json'), 'utf8')).version).toBe('99.0.0');

    renameSync(first, second);
    const onPath = join(machine.home, 'npm');
    mkdirSync(onPath);
    symlinkSync(join(second, 'bin/loose-ends.js'), join(onPath, 'loose-ends'));
    const PATH = [installed('bin'), dirname(process.execPath), onPath].join(':');
    expect(dataFolderSeen(machine, PATH)).toBe(machine.data);
    run(second, ['list']);
    expect(dataFolderSeen(machine)).toBe(machine.data);

    rmSync(second, { recursive: true });
    for (const word of ['hook', 'mcp'])
      expect(launch(machine, [word], PATH)).toMatchObject({ status: 0, stdout: '', stderr: '' });
  });

  test('runs on Electron where there is no Node, and on another Node when its own was removed', () => {
    const machine = scratchMachine();
    installPlugin(machine.config, machine.data, { ...thisProduct({}), program: ELECTRON });
    expect(dataFolderSeen(machine)).toBe(machine.data);
    installPlugin(machine.config, machine.data, { ...thisProduct({}), program: join(machine.home, 'gone') });
    expect(dataFolderSeen(machine, dirname(process.execPath))).toBe(machine.data);
  });

  test('names an AppImage and not its mount point, but not the AppImage of a terminal that it runs in', () => {
    const machine = scratchMachine();
    const APPIMAGE = join(machine.home, 'Loose Ends.AppImage');
    expect(thisProduct({ APPIMAGE, APPDIR: '/tmp/.mount_editor' }).program).toBe(process.execPath);
    // It stands in for an image on a system without user namespaces.
    const flag = 'case " $* " in *" --no-sandbox "*) ;; *) set -- --no-sandbox "$@" ;; esac';
    writeFileSync(APPIMAGE, `#!/bin/sh\n${flag}\nexec '${process.execPath}' "$@"\n`, { mode: 0o755 });
    const product = thisProduct({ APPIMAGE, APPDIR: ROOT });
    expect(product.program).toBe(APPIMAGE);
    installPlugin(machine.config, machine.data, product);
    expect(dataFolderSeen(machine)).toBe(machine.data);
  });
});
