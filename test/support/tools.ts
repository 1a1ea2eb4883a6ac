import { homedir } from 'node:os';
import { join } from 'node:path';

/** Where programs that only tests and benchmarks need are installed. */
export const TOOLS = join(process.env.XDG_CACHE_HOME || join(homedir(), '.cache'), 'loose-ends-tools');
