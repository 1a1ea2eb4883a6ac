import { getSystemErrorMap } from 'node:util';

export const codeOf = (error: unknown): string => String((error as { code?: unknown } | null)?.code ?? '');

export const messageOf = (error: unknown): string => (error instanceof Error ? error.message : String(error));

/** A system error in its plain words ("permission denied"), for a message that already names the path. */
export function reasonOf(error: unknown): string {
  return getSystemErrorMap().get((error as NodeJS.ErrnoException).errno ?? 0)?.[1] ?? messageOf(error);
}

export const isStoreDamage = (error: unknown): boolean => /^SQLITE_(?:CORRUPT|NOTADB)/.test(codeOf(error));
