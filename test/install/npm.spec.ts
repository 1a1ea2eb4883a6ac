import {
  cpSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  realpathSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { createRequire } from 'node:module';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { execa } from 'execa';
import { expect, needsLinuxDesktop, test } from '../app/fixtures.ts';
import { desktopEnv, ROOT } from '../support/app.ts';
import { askedSession, indexedItems, QUESTION, withRunningApp } from '../support/installed.ts';

needsLinuxDesktop();

const NOT_COMMITTED = ['.git', 'node_modules', 'out', 'dist', 'test-results'];
const builtAt = () => statSync(join(ROOT, 'out/main/cli.cjs')).mtimeMs;
const commands = new Map();
let scratch = '';

/** Whatever npm does globally, also on its own account, lands in `prefix`. */
const npm = (prefix, cwd, ...args) =>
  execa('npm', args, { cwd, env: { npm_config_prefix: prefix, npm_config_prefer_offline: 'true' } });

async function tarball() {
  const before = builtAt();
  const { stdout } = await npm(scratch, ROOT, 'pack', '--silent', '--pack-destination', scratch);
  expect(builtAt(), 'a build that is up to date is not made again').toBe(before);
  return [join(scratch, stdout)];
}

async function gitUrl() {
  const cwd = join(scratch, 'repository');
  for (const name of readdirSync(ROOT).filter((it) => !NOT_COMMITTED.includes(it)))
    cpSync(join(ROOT, name), join(cwd, name), { recursive: true });
  const git = execa({ cwd, env: { GIT_CONFIG_GLOBAL: '/dev/null' } });
  await git`git init`;
  await git`git add .`;
  await git`git -c user.name=test -c user.email=test@example.invalid commit -m source`;
  return ['--install-links', '--allow-git=all', `git+${pathToFileURL(cwd)}`];
}

async function installBothWays(source, words) {
  const [project, prefix, unused] = ['project', 'global', 'unused'].map((it) => join(scratch, `${source} é ${it}`));
  for (const folder of [project, prefix]) mkdirSync(folder);
  writeFileSync(join(project, 'package.json'), '{}');
  commands.set(`${source} in a project`, join(project, 'node_modules/.bin/loose-ends'));
  commands.set(`${source} globally`, join(prefix, 'bin/loose-ends'));
  await Promise.all([npm(unused, project, 'install', ...words), npm(prefix, scratch, 'install', '-g', ...words)]);
}

test.beforeAll(async () => {
  test.setTimeout(600_000);
  scratch = realpathSync(mkdtempSync(join(tmpdir(), 'loose-ends-install-')));
  const [packed, cloned] = await Promise.all([tarball(), gitUrl()]);
  await Promise.all([installBothWays('a tarball', packed), installBothWays('git', cloned)]);
  // An install must not lean on what it was made from.
  for (const source of [packed[0], join(scratch, 'repository')]) rmSync(source, { recursive: true });
});

test.afterAll(() => rmSync(scratch, { recursive: true, force: true }));

for (const way of ['a tarball in a project', 'a tarball globally', 'git in a project', 'git globally']) {
  test(`installed from ${way}, it starts the app and lists items`, async ({ machine }) => {
    askedSession(machine);
    // The installed Electron package would download its program at the first start.
    const ELECTRON_OVERRIDE_DIST_PATH = dirname(createRequire(import.meta.url)('electron'));
    const log = join(machine.home, 'pages.log');
    const logging = { ELECTRON_ENABLE_LOGGING: 'file', ELECTRON_LOG_FILE: log };
    const env = { ...desktopEnv(), ...machine.env, ...logging, ELECTRON_OVERRIDE_DIST_PATH };
    const looseEnds = (...args) => execa(commands.get(way), args, { cwd: machine.home, env, extendEnv: false });

    expect((await looseEnds('app')).stdout).toBe('Loose Ends is running in the tray.');
    await withRunningApp(machine, async (app) => {
      await expect.poll(app.windows).toBe(1);
      await expect.poll(() => indexedItems(machine)).toBe(1);
    });
    expect(readFileSync(log, 'utf8'), 'a page that fails leaves its window blank').not.toContain('Uncaught');

    askedSession(machine, 'Should the fares be shown in euros?');
    const { stdout } = await looseEnds('list');
    expect(stdout).toContain(QUESTION);
    expect(stdout).toContain('Should the fares be shown in euros?');
  });
}
