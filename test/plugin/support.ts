import { join } from 'node:path';
import { execa } from 'execa';
import { BIN, scratchMachine } from '../support/core.ts';

/** A scratch machine with the plugin installed, whose hooks are run as the client runs them. */
export function machineWithPlugin() {
  const machine = scratchMachine();
  machine.cli(['plugin', 'install']);
  const folder = join(machine.config, 'skills', 'loose-ends');

  /** Resolves with the text that the model would get, once it is sure that the hook disturbed nothing. */
  async function hook(session, event, fields = {}) {
    const payload = { session_id: session.id, transcript_path: session.path, cwd: machine.home, ...fields };
    const input = JSON.stringify({ hook_event_name: event, ...payload });
    const { stdout, stderr } = await execa(process.execPath, [BIN, 'hook'], {
      input,
      env: machine.env,
      extendEnv: false,
    });
    if (stderr) throw new Error(stderr);
    return stdout && event !== 'PreCompact' ? JSON.parse(stdout).hookSpecificOutput.additionalContext : stdout;
  }

  return { ...machine, folder, hook, session: (options = {}) => machine.session({ cwd: machine.home, ...options }) };
}
