import { basename } from 'node:path';
import type { PathRole } from '../agent.ts';

/** Older clients keep subagents' files beside the sessions. */
export function sessionOf(path: string): string | null {
  const name = basename(path);
  return name.endsWith('.jsonl') && !/^(?:agent-|\._)/.test(name) ? name.slice(0, -'.jsonl'.length) : null;
}

/** Transcripts are `projects/<project>/<session>.jsonl`. Deeper files belong to subagents and tools. */
export function roleOf([top, ...rest]: string[]): PathRole | null {
  const name = rest.at(-1) ?? '';
  if (top === 'sessions')
    return rest.length === 0 ? 'folder' : rest.length === 1 && name.endsWith('.json') ? 'client' : null;
  if (top !== 'projects') return null;
  return rest.length < 2 ? 'folder' : rest.length === 2 && sessionOf(name) ? 'transcript' : null;
}
