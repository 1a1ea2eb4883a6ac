import { useQuery } from '@tanstack/react-query';
import type { Output } from '../../../shared/operations.ts';
import { call, queries } from '../../common/ask.ts';
import { type Outline, outlineOf } from './outline.ts';

export type TreeAnswer = NonNullable<Output<'tasks.tree'>> & { outline: Outline };

/** A project's tree, kept current. Its rows are sent and placed again only when a file has changed. */
export function useTree(project: string | undefined) {
  const queryKey = ['tasks.tree', project];
  return useQuery({
    queryKey,
    structuralSharing: false,
    // Which project is the likeliest must be asked anew on each visit.
    ...(!project && { gcTime: 0 }),
    async queryFn(): Promise<TreeAnswer | null> {
      const known = queries.getQueryData<TreeAnswer | null>(queryKey);
      const tree = await call('tasks.tree', { project, known: known?.revision });
      if (!tree) return null;
      const outline = known && tree.rows === null ? known.outline : outlineOf(JSON.parse(tree.rows ?? '[]'));
      const answer = { ...tree, rows: null, outline };
      // The view asks for it by name next.
      if (!project) queries.setQueryData(['tasks.tree', tree.project], answer);
      return answer;
    },
  });
}
