import { homedir } from 'node:os';
import { delimiter, resolve } from 'node:path';
import { setTimeout as delay } from 'node:timers/promises';
import { shellEnv } from 'shell-env';
import which from 'which';

/** What the client needs to run and to find its login. No key, address, proxy or parent session gets through. */
const PASSED_ON =
  /^(?:HOME|USER|LOGNAME|SHELL|LANG|TZ|TMPDIR|TE?MP|XDG_\w+|CLAUDE_CONFIG_DIR|CLAUDE_CODE_GIT_BASH_PATH|DBUS_SESSION_BUS_ADDRESS|NODE_EXTRA_CA_CERTS|USERPROFILE|USERNAME|(?:LOCAL)?APPDATA|PROGRAM(?:DATA|FILES)|SYSTEM(?:ROOT|DRIVE)|COMSPEC|PATHEXT)$/i;

type Variables = Record<string, string | undefined>;
let loginShell: Promise<Variables> | undefined;

/** An app started from a dock or menu lacks what the shell's profile sets. A profile may also hang. */
function loginVariables(): Promise<Variables> {
  loginShell ??= shellEnv();
  return Promise.race([loginShell, delay(5000, {}, { ref: false })]);
}

export async function findClaude(override = ''): Promise<{ program: string; env: Variables } | undefined> {
  const login = await loginVariables();
  const PATH = [process.env.PATH, login.PATH].filter(Boolean).join(delimiter);
  const typed = override.trim().replace(/^(["'])(.*)\1$/, '$2');
  const name = /[\\/]/.test(typed) ? resolve(homedir(), typed.replace(/^~(?=[\\/])/, '.')) : typed || 'claude';
  const program = await which(name, { path: PATH, nothrow: true });
  if (!program) {
    // Installing it may change the profile, so a shell that has answered is asked again next time.
    if (login.PATH) loginShell = undefined;
    return undefined;
  }
  const passed = Object.entries({ ...login, ...process.env }).filter(([variable]) => PASSED_ON.test(variable));
  return { program: resolve(program), env: { ...Object.fromEntries(passed), PATH } };
}
