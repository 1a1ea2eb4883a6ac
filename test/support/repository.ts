import { execFileSync } from 'node:child_process';
import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';

/** A folder to work in with real git, which sees none of the developer's settings. */
export function checkoutAt(root) {
  mkdirSync(root, { recursive: true });
  const identity = ['-c', 'user.name=Test', '-c', 'user.email=test@example.com'];
  const env = { PATH: process.env.PATH, HOME: root, GIT_CONFIG_NOSYSTEM: '1' };
  const self = {
    root,
    git: (...words) =>
      execFileSync('git', [...identity, ...words], { cwd: root, env, stdio: 'pipe' })
        .toString()
        .trim(),
    write(files) {
      for (const [path, text] of Object.entries(files)) {
        mkdirSync(dirname(join(root, path)), { recursive: true });
        writeFileSync(join(root, path), text);
      }
      return self;
    },
    commit(subject, files = {}) {
      self.write(files).git('add', '--', ...Object.keys(files));
      self.git('commit', '-m', subject);
      return self;
    },
  };
  return self;
}

export function repositoryAt(root, files = { 'src/tide.ts': 'one\n', 'src/chart.ts': 'one\n', 'src/old.ts': 'one\n' }) {
  const checkout = checkoutAt(root);
  checkout.git('init', '-b', 'main');
  return checkout.commit('Start', files);
}
