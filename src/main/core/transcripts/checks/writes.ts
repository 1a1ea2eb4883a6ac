import { stackOfSource } from './sources.ts';
import type { Step } from './steps.ts';

const IN_PLACE = /^(?:-[a-zA-Z]{0,3}i|--in-place)/;
const PRINTS = /^(?:cat|echo|printf|sed|awk|head|tail)$/;
const INTERPRETER = /^(?:python[\d.]*|node|ruby|uv)$/;
const SCRIPT_WRITES = /\.write_text\(|\bopen\([^()\n]{1,200}, ?['"][wa]|\bwriteFileSync\(|\bFile\.write\(/;
const QUOTED_PATH = /['"]([\w./@-]{1,200}\.\w{1,7})['"]/g;
const SCRIPT_LENGTH = 2000;
const GIT_REPLACES = /^git (?:mv|rm|restore|checkout(?: \S+)? --) /;
const ONLY_INDEX = /^(?!.* (?:--worktree|-W)\b).* (?:--cached|--staged|-S)\b/;
/** Where a backup or a build goes. */
const NO_SOURCE_FOLDER = /^(?:[/~$]|\.\.)|(?:^|\/)(?:dist|build|out|public|target|backups?)\//;
const PATCHES = /^(?:patch|git (?:apply|am))(?: |$)(?!.*--(?:abort|cached|check|stat|numstat|dry-run))/;

/** Data files are as often a command's output or a lock file as they are source. */
const isCode = (path: string) => stackOfSource(path) !== 'any';

function copiedTo(words: string[]): string[] {
  const [from = '', to = ''] = words.slice(-2);
  if (NO_SOURCE_FOLDER.test(to)) return [];
  return [to.endsWith('/') ? to + from.slice(from.lastIndexOf('/') + 1) : to];
}

function named({ words: [program = '', ...rest], text, into, input }: Step): string[] {
  if (/^(?:g?sed|perl)$/.test(program) && rest.some((word) => IN_PLACE.test(word))) return rest.slice(1).reverse();
  if (/^(?:tee|sd|Set-Content|Add-Content)$/.test(program)) return rest;
  if (PRINTS.test(program)) return into ? [into] : [];
  if (/^(?:cp|mv)$/.test(program)) return copiedTo(rest).filter(isCode);
  if (GIT_REPLACES.test(text)) return ONLY_INDEX.test(text) ? [] : rest.filter(isCode);
  if (!INTERPRETER.test(program)) return [];
  const script = input ?? rest.at(-1) ?? '';
  const paths = SCRIPT_WRITES.test(script) ? script.slice(0, SCRIPT_LENGTH).matchAll(QUOTED_PATH) : [];
  return Array.from(paths, ([, path = '']) => path).filter(isCode);
}

export const appliesPatch = ({ text }: Step): boolean => PATCHES.test(text);

/** The source file that a command rewrites, as `sed -i` and `cat > file` do. Formatters change no behaviour. */
export function fileWrittenBy(step: Step): string | undefined {
  return named(step).find((word) => word.length < 300 && !/[\s|;]/.test(word) && stackOfSource(word));
}
