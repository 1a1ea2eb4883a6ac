import { readdirSync, renameSync } from 'node:fs';
import { join, relative, sep } from 'node:path';
import type { Task } from '../../../shared/tasks.ts';
import { childId, isWithin, movedId, nameOf, numberIn, parentOf, slugIn } from './ids.ts';
import { nextId } from './layout.ts';
import { chainOfDeps } from './order.ts';
import { copyWhole, type Known, keep, kept, type Removal } from './trash.ts';
import { type Guard, openTree, type Stored, type Tree, warned } from './tree.ts';
import { changing, edit, pathUnder, relocate, stagingOf, wholeOf } from './writing.ts';

const known = ({ id, created }: Task): Known => ({ id, created });

const filesUnder = (folder: string) =>
  readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((entry) => !entry.isDirectory())
    .map((entry) => join(entry.parentPath, entry.name));

/**
 * Removes a subtree and the deps on it, keeping a copy in `dataFolder`. Beside task-tracker's keys: `token` for
 * `restoreTask`, `kept_in`, and all that went as `removed_ids` and `removed_files` (relative to the root).
 */
export const removeTask = (root: string, id: string, dataFolder: string, guard?: Guard) =>
  changing(root, async (tree) => {
    const { task, place } = tree.get(id, guard);
    const isGoing = (other: string) => isWithin(other, task.id);
    const tasks = tree.all().map((stored) => stored.task);
    const going = tasks.filter((it) => isGoing(it.id));
    const dependants = tasks.filter((it) => !isGoing(it.id) && it.deps.some(isGoing));
    const needed = new Set(going.flatMap(({ deps }) => deps).filter((dep) => !isGoing(dep)));
    const parent = tree.find(parentOf(task.id))?.task;
    const path = wholeOf(place);
    const files = place.folder ? filesUnder(path) : [path];
    const copy = keep(dataFolder, root, path, {
      id: task.id,
      isFolder: !!place.folder,
      parent: parent && known(parent),
      needed: tasks.filter((it) => needed.has(it.id)).map(known),
      dependants: dependants.map((it) => ({ ...known(it), deps: it.deps })),
    });
    await relocate(root, task.id, null, () => renameSync(path, stagingOf(root)));
    return {
      removed: task.id,
      task,
      removed_ids: going.map((it) => it.id),
      removed_files: files.map((file) => relative(root, file).replaceAll(sep, '/')).sort(),
      ...copy,
      ...warned(dependants.map((it) => `${it.id} no longer depends on ${it.deps.filter(isGoing).join(', ')}`)),
    };
  });

/** Finds tasks where they are now. A move keeps the slug and the time of creation. */
function finderIn(tree: Tree): (task: Known) => Stored | undefined {
  const markOf = ({ id, created }: Known) => `${slugIn(id)} ${created}`;
  const byMark = Map.groupBy(tree.all(), ({ task }) => markOf(task));
  return (wanted) => {
    const alike = byMark.get(markOf(wanted)) ?? [];
    return alike.find(({ task }) => task.id === wanted.id) ?? (alike.length === 1 ? alike[0] : undefined);
  };
}

/** Brings back the deps from and on a subtree that is now at `id`. Returns warnings about those that cannot be. */
async function reconnect(root: string, removal: Removal, id: string): Promise<string[]> {
  const tree = openTree(root);
  const find = finderIn(tree);
  const warnings: string[] = [];
  const needed = new Map(removal.needed.map((task) => [task.id, find(task)?.task.id]));
  async function setDeps(stored: Stored, deps: string[]) {
    if (deps.join('\n') !== stored.task.deps.join('\n')) stored.task = await edit(root, stored, { deps });
  }

  for (const stored of tree.all().filter(({ task }) => isWithin(task.id, id))) {
    const deps = stored.task.deps.flatMap((dep) => {
      const now = needed.has(dep) ? needed.get(dep) : movedId(dep, removal.id, id);
      if (!now) warnings.push(`${stored.task.id} no longer depends on ${dep}, which is gone`);
      return now ?? [];
    });
    await setDeps(stored, deps);
  }
  for (const dependant of removal.dependants) {
    const stored = find(dependant);
    if (!stored) continue;
    const deps = [...stored.task.deps];
    for (const [at, old] of dependant.deps.entries()) {
      const dep = movedId(old, removal.id, id);
      if (!isWithin(old, removal.id) || deps.includes(dep)) continue;
      if (!chainOfDeps(tree, [dep], stored.task.id)) deps.splice(at, 0, dep);
      else warnings.push(`${stored.task.id} does not depend on ${dep} again, as that would be a cycle`);
    }
    await setDeps(stored, deps);
  }
  return warnings;
}

/** Undoes the removal that gave `token`, or else the last one. If its number has been taken, it gets the next. */
export const restoreTask = (root: string, token: string | undefined, dataFolder: string) =>
  changing(root, async (tree) => {
    const { removal, copy, discard } = kept(dataFolder, root, token);
    const home = removal.parent ? finderIn(tree)(removal.parent)?.place : tree.places.get(parentOf(removal.id));
    const parent = home ?? tree.top;
    const wanted = childId(parent.id, nameOf(removal.id));
    const isTaken = parent.children.some((child) => child.id === wanted || numberIn(child.id) === numberIn(wanted));
    const id = isTaken ? nextId(parent, slugIn(wanted)) : wanted;
    copyWhole(copy, stagingOf(root));
    renameSync(stagingOf(root), pathUnder(parent, id, removal.isFolder));
    const warnings = await reconnect(root, removal, id);
    discard();
    if (id !== removal.id) warnings.unshift(`${removal.id} is now ${id}, because its place was taken or is gone`);
    return { task: openTree(root).get(id).task, id, ...warned(warnings) };
  });
