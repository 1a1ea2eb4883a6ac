import { existsSync, mkdirSync, mkdtempSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { execa } from 'execa';
import { scratchFolder } from './scratch.ts';
import { TOOLS } from './tools.ts';

const VERSION = '2.1.358';
const FOLDER = join(TOOLS, `claude-code-${VERSION}`);
const PROGRAM = 'node_modules/@anthropic-ai/claude-code/bin/claude.exe';

const DUMMY_KEY = 'sk-ant-dummy-key-for-a-loopback-server';

async function install() {
  if (existsSync(FOLDER)) return join(FOLDER, PROGRAM);
  mkdirSync(TOOLS, { recursive: true });
  // Test files run side by side, so an install is put in place only when it is whole.
  const draft = mkdtempSync(`${FOLDER}-`);
  try {
    const options = ['--prefix', draft, '--ignore-scripts', '--no-audit', '--no-fund'];
    await execa('npm', ['install', ...options, `@anthropic-ai/claude-code@${VERSION}`], { timeout: 300_000 });
    await execa(process.execPath, [join(draft, 'node_modules/@anthropic-ai/claude-code/install.cjs')]);
    await execa(join(draft, PROGRAM), ['--version'], { extendEnv: false, env: { HOME: draft } });
    renameSync(draft, FOLDER);
  } catch (error) {
    if (!existsSync(FOLDER)) {
      console.warn(`Skipping the tests that need Claude Code ${VERSION}, which could not be installed: ${error}`);
      return undefined;
    }
  } finally {
    rmSync(draft, { recursive: true, force: true });
  }
  return join(FOLDER, PROGRAM);
}

/** The real client, never the one on this machine's PATH. Undefined where it cannot be installed: skip on that. */
export const claudeProgram = await install();

/**
 * A scratch machine on which the real client talks to `server` alone. The address and the dummy key are in the
 * client's settings as well as in `env`, so they also hold for a client that the product starts.
 */
export function realClaude(server: { url: string }, { settings = {}, loggedIn = true } = {}) {
  const root = scratchFolder();
  const [home, config, temporary, project] = ['home', 'config', 'tmp', 'project'].map((name) => join(root, name));
  for (const folder of [home, config, temporary, project]) mkdirSync(folder);
  const wiring = {
    ANTHROPIC_BASE_URL: server.url,
    ...(loggedIn && { ANTHROPIC_API_KEY: DUMMY_KEY }),
    CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC: '1',
    DISABLE_AUTOUPDATER: '1',
  };
  writeFileSync(join(config, 'settings.json'), JSON.stringify({ ...settings, env: { ...settings.env, ...wiring } }));
  const folders = { HOME: home, CLAUDE_CONFIG_DIR: config, TMPDIR: temporary, XDG_RUNTIME_DIR: temporary };
  const env = { PATH: `${dirname(process.execPath)}:/usr/bin:/bin`, ...folders, ...wiring };
  /** Resolves with `exitCode`, `stdout` and `stderr`, also on failure. Takes execa's options. */
  const run = (args: string[], options = {}) =>
    execa(claudeProgram, args, {
      cwd: project,
      input: '',
      timeout: 60_000,
      reject: false,
      ...options,
      extendEnv: false,
      env: { ...env, ...options.env },
    });
  return { home, config, temporary, project, folders, env, run };
}
