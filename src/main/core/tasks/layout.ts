import { type Dirent, readdirSync } from 'node:fs';
import { sep } from 'node:path';
import { codeOf, reasonOf } from '../errors.ts';
import { childId, numberIn } from './ids.ts';

export const INDEX = '00-index.md';

/**
 * Where a task lies. `01-a.md` beside a folder `01-a/` that has no index is one task: that is how a leaf
 * looks halfway to being a folder, and back.
 */
export interface Place {
  id: string;
  file?: string;
  folder?: string;
  children: Place[];
}

export interface Layout {
  top: Place;
  /** In tree order. */
  places: Map<string, Place>;
  warnings: string[];
}

function inOrder(places: Iterable<Place>): Place[] {
  return [...places]
    .map((place) => ({ place, number: numberIn(place.id) }))
    .map(({ place, number }) => ({ place, number: Number.isNaN(number) ? Infinity : number }))
    .sort((a, b) => a.number - b.number || (a.place.id < b.place.id ? -1 : 1))
    .map(({ place }) => place);
}

/** The tasks that the names under a root speak of. No file is read. */
export function layoutOf(root: string): Layout {
  const places = new Map<string, Place>();
  const warnings: string[] = [];

  function entriesOf(folder: string): Dirent[] {
    try {
      return readdirSync(folder, { withFileTypes: true });
    } catch (error) {
      const problem = `Cannot read ${folder}: ${reasonOf(error)}`;
      if (folder === root || codeOf(error) === 'ENOENT') throw Object.assign(error as Error, { message: problem });
      warnings.push(problem);
      return [];
    }
  }

  function explore(place: Place, folder: string): void {
    const found = new Map<string, Place>();
    for (const entry of entriesOf(folder)) {
      const { name } = entry;
      const path = folder + sep + name;
      const isMarkdown = /\.md$/i.test(name);
      if (name.startsWith('.') || name.startsWith('~$')) continue;
      if (entry.isSymbolicLink()) {
        if (isMarkdown || numberIn(name) >= 0) warnings.push(`Skipped a link, which may lead out of the tree: ${path}`);
      } else if (entry.isFile() && name.toLowerCase() === INDEX) {
        if (place.file) warnings.push(`Skipped ${place.file}: ${path} has the same id`);
        place.file = path;
      } else if (entry.isDirectory() || (entry.isFile() && isMarkdown)) {
        const id = childId(place.id, (entry.isFile() ? name.slice(0, -3) : name).normalize());
        const child = found.get(id) ?? { id, children: [] };
        child[entry.isFile() ? 'file' : 'folder'] = path;
        found.set(id, child);
      }
    }
    place.children = inOrder(found.values());
    for (const child of place.children) {
      places.set(child.id, child);
      if (child.folder) explore(child, child.folder);
    }
    if (place.id && !place.file && place.children.some((child) => child.file)) {
      warnings.push(`${folder} has no ${INDEX}, so it is not a task itself`);
    }
  }

  const top: Place = { id: '', folder: root, children: [] };
  explore(top, root);
  return { top, places, warnings };
}

/** The id for a new last child. */
export function nextId(parent: Place, slug: string): string {
  const highest = parent.children.reduce((most, { id }) => Math.max(most, numberIn(id) || 0), 0);
  return childId(parent.id, `${String(highest + 1).padStart(2, '0')}-${slug}`);
}
