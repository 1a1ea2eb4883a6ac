import type { Context } from '../context.ts';
import { createReads } from './reads.ts';
import { followTrees, type TreeOptions } from './trees.ts';
import { createWrites } from './writes.ts';

/** The task operations. They hold watches, so only a process that stays, and stops them, has them. */
export function serveTasks(context: Context, options: TreeOptions) {
  const trees = followTrees(context, options);
  const reads = createReads(context, trees);
  return { operations: { ...reads, ...createWrites(context, trees, reads) }, refresh: trees.refresh, stop: trees.stop };
}
