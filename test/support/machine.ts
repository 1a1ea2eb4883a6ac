import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { transcript } from './transcript.ts';

/** A person's machine inside `home`: its environment, its transcripts and its running clients. */
export function machineIn(home, overrides = {}) {
  const config = join(home, '.claude');
  const data = join(home, 'data');
  const clients = [];
  const env = {
    PATH: process.env.PATH,
    HOME: home,
    CLAUDE_CONFIG_DIR: config,
    CODEX_HOME: join(home, '.codex'),
    LOOSE_ENDS_HOME: data,
    ...overrides,
  };

  /** A real process, announced as the client announces itself. */
  function client(session, status = 'idle') {
    const child = spawn(process.execPath, ['-e', 'setTimeout(() => {}, 120000)'], { stdio: 'ignore' });
    clients.push(child);
    const path = join(config, 'sessions', `${child.pid}.json`);
    const procStart =
      process.platform === 'linux' ? readFileSync(`/proc/${child.pid}/stat`, 'utf8').split(') ')[1].split(' ')[19] : '';
    let record = { pid: child.pid, sessionId: session.id, procStart, startedAt: Date.now(), entrypoint: 'cli', status };
    const self = {
      say(changes) {
        record = { ...record, ...changes };
        mkdirSync(join(config, 'sessions'), { recursive: true });
        writeFileSync(path, JSON.stringify(record));
        return self;
      },
      /** `kill -9`, which leaves the file behind. */
      async kill() {
        child.kill('SIGKILL');
        await once(child, 'exit');
      },
      async exit() {
        session.exit();
        rmSync(path);
        await self.kill();
      },
    };
    return self.say({});
  }

  return {
    home,
    config,
    data,
    env,
    client,
    session: (options = {}) => transcript(config, options),
    shutDown() {
      for (const child of clients) child.kill('SIGKILL');
    },
  };
}
