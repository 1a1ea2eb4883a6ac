import { renameSync } from 'node:fs';
import { isWithin, movedId, slugIn } from './ids.ts';
import { nextId } from './layout.ts';
import { type Guard, openTree } from './tree.ts';
import { changing, edit, pathUnder, relocate, wholeOf } from './writing.ts';

/**
 * Moves a subtree to the end of `parent`, or of the top level. Beside task-tracker's keys, `renamed` maps each old id
 * in the subtree to its new one.
 */
export const moveTask = (root: string, id: string, parent?: string | null, guard?: Guard) =>
  changing(root, async (tree) => {
    const { place } = tree.get(id, guard);
    const from = place.id;
    const destination = parent ? tree.get(parent, { what: 'Destination parent' }).place : tree.top;
    if (isWithin(destination.id, from)) throw new Error(`Cannot move ${from} under itself or one of its subtasks.`);
    const to = nextId(destination, slugIn(from));
    const subtree = tree.all().flatMap(({ task }) => (isWithin(task.id, from) ? task.id : []));
    await relocate(root, from, to, () => renameSync(wholeOf(place), pathUnder(destination, to, !!place.folder)));
    return {
      old_id: from,
      new_id: to,
      task: await edit(root, openTree(root).get(to), {}),
      renamed: Object.fromEntries(subtree.map((old) => [old, movedId(old, from, to)])),
    };
  });
