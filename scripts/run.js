// `npm start`, `test`, `bench`, `package` and `prepare`, each with all the set-up that it needs. It runs before
// anything is installed, and perhaps on an old Node, so it uses Node's own modules alone.
import { spawnSync } from 'node:child_process';
import { existsSync, readdirSync, statSync } from 'node:fs';
import { homedir } from 'node:os';
import { delimiter, join } from 'node:path';
import { fileURLToPath } from 'node:url';

const [task, ...words] = process.argv.slice(2);
const { env, platform } = process;
const tools = join(env.XDG_CACHE_HOME || join(homedir(), '.cache'), 'loose-ends-tools');
process.chdir(fileURLToPath(new URL('..', import.meta.url)));
let node = process.execPath;

/** What set-up prints goes to stderr, so that stdout is the task's alone. */
const SET_UP = { stdio: ['ignore', 2, 2] };
const succeeds = (program, args, options) => spawnSync(program, args, { stdio: 'inherit', ...options }).status === 0;
const has = (program) => platform === 'linux' && succeeds('sh', ['-c', `command -v ${program}`], { stdio: 'ignore' });
const modifiedAt = (path) => statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0;

function fail(message) {
  if (message) console.error(message);
  process.exit(1);
}

function run(program, args, options) {
  if (!succeeds(program, args, options)) fail();
}

const npm = (args, options) => run(node, [env.npm_execpath ?? fail('Run this through npm.'), ...args], options);
const installOffline = (tool) => run('bash', ['scripts/offline-tools.sh', tool, tools], SET_UP);

function ensureNode() {
  // The app needs Node-API 10; the tests and the benchmark also run TypeScript files as they are.
  if (Number(process.versions.napi) >= 10 && (task === 'start' || process.features.typescript)) return;
  if (!has('micromamba'))
    fail(`This needs Node.js ${task === 'start' ? '22.14' : '22.18'} or later, not ${process.version}.`);
  installOffline('node');
  node = join(tools, 'node', 'bin', 'node');
  env.PATH = join(tools, 'node', 'bin') + delimiter + env.PATH;
}

/** A global install from git hands its `--global` and its prefix on to us. */
const HERE = ['--global=false', '--prefix', '.'];
const install = () => npm(['ci', ...HERE, '--include=dev', '--ignore-scripts', '--dry-run=false'], SET_UP);

function ensureBuilt() {
  const sources = readdirSync('src', { recursive: true }).map((path) => join('src', path));
  const builtAt = modifiedAt('out/renderer/review/index.html');
  const inputs = [...sources, 'package-lock.json', 'electron.vite.config.ts'];
  if (inputs.some((path) => modifiedAt(path) > builtAt)) npm(['run', ...HERE, '--silent', 'build'], SET_UP);
}

function ensureElectron() {
  if (env.ELECTRON_OVERRIDE_DIST_PATH || existsSync('node_modules/electron/path.txt')) return;
  const standIn = join(tools, 'electron');
  const isBuildMachine = node !== process.execPath || existsSync(standIn);
  if (!isBuildMachine && succeeds(node, ['node_modules/electron/install.js'], SET_UP)) return;
  if (!has('micromamba')) fail('Electron could not be downloaded. Check the network, and try again.');
  installOffline('electron');
  env.ELECTRON_OVERRIDE_DIST_PATH = standIn;
}

function ensureDesktop() {
  ensureElectron();
  if (platform !== 'linux') return;
  const missing = [
    'xvfb-run',
    'xprop',
    'xdotool',
    'dbus-run-session',
    'openbox',
    'trayer',
    'dunst',
    'gio',
    'tmux',
  ].filter((it) => !has(it));
  if (missing.length > 0 && (process.getuid() !== 0 || !has('apt-get')))
    fail(`The test desktop needs: ${missing.join(', ')}.`);
  if (missing.length > 0) installOffline('desktop');
}

const onDesktop = (args) =>
  platform === 'linux' ? run('bash', ['scripts/private-desktop.sh', node, ...args]) : run(node, args);

if (task === 'prepare') {
  // npm runs this for a pack, a link or an install from git. After `npm ci`, building is the next command's job.
  if (env.npm_command === 'ci') process.exit(0);
  if (!existsSync('node_modules/electron-vite')) install();
  ensureBuilt();
  process.exit(0);
}

ensureNode();
if (modifiedAt('node_modules/.package-lock.json') < modifiedAt('package-lock.json')) install();
ensureBuilt();
if (task === 'start') {
  if (platform !== 'linux' || env.DISPLAY || env.WAYLAND_DISPLAY) ensureElectron();
  run(node, ['bin/loose-ends.js', 'app', '--foreground', ...words]);
} else if (task === 'package') {
  ensureElectron();
  run(node, ['scripts/package.js', ...words]);
} else if (task === 'bench') {
  ensureDesktop();
  onDesktop(['bench/main.ts', ...words]);
} else {
  npm(['run', '--silent', 'lint']);
  npm(['run', '--silent', 'typecheck']);
  // Some unit tests need Electron and tmux too.
  ensureDesktop();
  run(node, ['node_modules/vitest/vitest.mjs', 'run']);
  onDesktop(['node_modules/@playwright/test/cli.js', 'test']);
}
