import { existsSync, readdirSync, rmdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';

// The data folder may hold other things too, so our files are known by their whole names.
const DRAFT = String.raw`\.[\da-f-]{36}\.tmp`;
const KINDS = {
  damaged: ['', /^(?:index|state)\.(?:damaged-\d+\.db|db\.repaired)(?:-wal|-shm)?$/],
  backups: ['', /^state\.backup\.db(?:\.\d+)?(?:-wal|-shm|-journal)?$/],
  key: ['', new RegExp(`^model-key(?:${DRAFT})?$`)],
  settingsDrafts: ['', new RegExp(String.raw`^settings\.json${DRAFT}$`)],
  records: ['records/compactions', new RegExp(String.raw`^session-.*\.json(?:\.damaged-\d+|${DRAFT})?$`)],
  blocks: ['records/blocks', new RegExp(String.raw`^session-.*\.md(?:${DRAFT})?$`)],
  removedTasks: ['removed-tasks', /^\d{17}-[\da-f]{6}$/],
} as const;

type Kind = keyof typeof KINDS;

/** Without `kinds`, all but the stores, the settings and the folders that are wholly ours. */
export function ownFiles(dataFolder: string, kinds = Object.keys(KINDS) as Kind[]): string[] {
  return kinds.flatMap((kind) => {
    const [below, pattern] = KINDS[kind];
    const folder = join(dataFolder, below);
    return (existsSync(folder) ? readdirSync(folder) : []).flatMap((name) =>
      pattern.test(name) ? join(folder, name) : [],
    );
  });
}

export function removeAll(paths: readonly string[]): void {
  for (const path of paths) rmSync(path, { recursive: true, force: true, maxRetries: 3 });
}

export function removeEmptyFolders(dataFolder: string): void {
  for (const below of [KINDS.records[0], KINDS.blocks[0], 'records', KINDS.removedTasks[0]]) {
    const folder = join(dataFolder, below);
    if (existsSync(folder) && readdirSync(folder).length === 0) rmdirSync(folder);
  }
}
