import { isAbsolute, relative, sep } from 'node:path';
import type { Context } from '../context.ts';
import { typedFolder } from '../folders.ts';
import { whyLeftOut } from '../store/left-out.ts';

/** A path may be typed by hand, and one that silently matched nothing would let a private project through. */
export const isSkipped = ({ settings, store }: Context, { id, project }: { id: string; project: string }): boolean =>
  whyLeftOut(store.state, id) !== undefined ||
  settings().models.skippedProjects.some((typed) => {
    const way = relative(typedFolder(typed), project);
    return typed === project || (way.split(sep)[0] !== '..' && !isAbsolute(way));
  });
