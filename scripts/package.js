// Packages the built app for this platform. Its arguments are electron-builder's; `npm run package` does the set-up.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { execa } from 'execa';
import manifest from '../package.json' with { type: 'json' };

const words = process.argv.slice(2);
const isLinux = process.platform === 'linux';
const standIn = isLinux && process.env.ELECTRON_OVERRIDE_DIST_PATH;

async function run(program, args) {
  const { failed } = await execa(program, args, { stdio: 'inherit', preferLocal: true, reject: false });
  if (failed) process.exit(1);
}

// This names the folder under /opt, and Chromium's setuid sandbox cannot start from a path with a space.
const options = ['--publish=never', ...(isLinux ? [`-c.productName=${manifest.name}`] : [])];
if (standIn) {
  const version = readFileSync(join(standIn, 'version'), 'utf8').trim();
  options.push(`-c.electronDist=${standIn}`, `-c.electronVersion=${version}`);
}

if (standIn && words.length === 0) {
  // Where Electron cannot be downloaded, neither can the tools that make installers.
  await run('electron-builder', [...options, '--dir']);
  const name = `${manifest.name}-${manifest.version}-linux-${process.arch}`;
  const unpacked = process.arch === 'x64' ? 'linux-unpacked' : `linux-${process.arch}-unpacked`;
  const archive = join('dist', `${name}.tar.gz`);
  await run('tar', ['-czf', archive, '-C', 'dist', `--transform=s/^${unpacked}/${name}/`, unpacked]);
  console.log(`Made ${join('dist', unpacked)} and ${archive}.`);
} else {
  await run('electron-builder', [...options, ...words]);
}
