import { execFileSync } from 'node:child_process';
import { existsSync, mkdtempSync } from 'node:fs';
import { join } from 'node:path';
import { TOOLS } from '../test/support/tools.ts';
import { indexCold, warmUp } from './indexing.ts';
import { ms, report, timed } from './measure.ts';

const VERSION = '0.46.1';
const VENV = join(TOOLS, `agentsview-${VERSION}`);
const programOf = (name) => join(VENV, process.platform === 'win32' ? `Scripts/${name}.exe` : `bin/${name}`);

function install() {
  if (existsSync(programOf('agentsview'))) return;
  execFileSync('python3', ['-m', 'venv', VENV], { stdio: 'pipe' });
  execFileSync(programOf('pip'), ['install', '--only-binary=:all:', `agentsview==${VERSION}`], { stdio: 'pipe' });
}

export async function benchPeer(machine) {
  console.log(`\nBeside agentsview ${VERSION}`);
  try {
    install();
  } catch (error) {
    return console.log(`Skipped, because it could not be installed from PyPI: ${error.message.split('\n')[0]}`);
  }
  const home = mkdtempSync(join(machine.home, 'peer-'));
  const env = {
    PATH: machine.env.PATH,
    HOME: home,
    USERPROFILE: home,
    CLAUDE_PROJECTS_DIR: join(machine.env.CLAUDE_CONFIG_DIR, 'projects'),
    AGENTSVIEW_DISABLE_UPDATE_CHECK: '1',
    AGENTSVIEW_TELEMETRY_ENABLED: '0',
    AGENTSVIEW_NO_DAEMON: '1',
  };
  warmUp(machine);
  let said = '';
  const theirs = await timed(() => {
    said = execFileSync(programOf('agentsview'), ['sync'], { env, cwd: home, encoding: 'utf8', maxBuffer: 2 ** 30 });
  });
  const { duration: ours } = await indexCold(machine);
  report('agentsview sync', ms(theirs), /\d+ sessions synced/.exec(said)?.[0]);
  report('Cold index', ms(ours), `${(theirs / ours).toFixed(1)}x as fast, but agentsview indexes more than the talk`);
}
