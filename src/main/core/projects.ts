import { existsSync, readFileSync, realpathSync, statSync } from 'node:fs';
import { basename, dirname, isAbsolute, join, resolve, win32 } from 'node:path';

/** One spelling for a folder that Windows and WSL write in several ways. */
export function normalFolder(folder: string): string {
  const insideWsl = /^[\\/]{2}wsl(?:\$|\.localhost)[\\/][^\\/]+(.*)/i.exec(folder);
  if (insideWsl) return normalFolder(insideWsl[1]?.replaceAll('\\', '/') || '/');
  const drive = /^(?:([a-z]):|\/mnt\/([a-z]))(?=[\\/]|$)(.*)/i.exec(folder);
  if (!drive) return folder.replace(/(?<=.)\/$/, '');
  const path = win32.normalize(`${(drive[1] ?? drive[2])?.toUpperCase()}:\\${drive[3]}`);
  return path.replace(/(?<!:)\\$/, '');
}

/** The main checkout of the repository whose worktree is `root`. */
function mainCheckout(root: string): string {
  const dotGit = join(root, '.git');
  if (statSync(dotGit).isDirectory()) return root;
  const gitFolder = resolve(root, readFileSync(dotGit, 'utf8').replace('gitdir:', '').trim());
  const pointer = join(gitFolder, 'commondir');
  if (!existsSync(pointer)) return root;
  const common = realpathSync(resolve(gitFolder, readFileSync(pointer, 'utf8').trim()));
  return basename(common) === '.git' ? dirname(common) : common;
}

/** The project that a folder belongs to; null if the folder is not there to be asked. */
export function projectOfExisting(folder: string): string | null {
  if (!isAbsolute(folder)) return null;
  try {
    const real = realpathSync(folder);
    for (let root = real; ; root = dirname(root)) {
      if (existsSync(join(root, '.git'))) return normalFolder(mainCheckout(root));
      if (root === dirname(root)) return normalFolder(real);
    }
  } catch {
    return null;
  }
}

/** All worktrees and subfolders of a repository are one project; any other folder is its own. */
export const projectOf = (folder: string): string => projectOfExisting(folder) ?? normalFolder(folder);

export const projectName = (project: string): string => win32.basename(project) || project || 'Unknown folder';
