import { getSystemErrorMap } from 'node:util';

export const codeOf = (error: unknown): string => String((error as { code?: unknown } | null)?.code ?? '');

export const messageOf = (error: unknown): string => (error instanceof Error ? error.message : String(error));

/** A system error in its plain words ("permission denied"), for a message that already names the path. */
export function reasonOf(error: unknown): string {
  return getSystemErrorMap().get((error as NodeJS.ErrnoException).errno ?? 0)?.[1] ?? messageOf(error);
}

export const STORE_MOVED = 'SQLITE_READONLY_DBMOVED';

export const storeError = (code: string, message: string): Error => Object.assign(new Error(message), { code });

/** The open stores are of no more use. It must reach `withCore`, which repairs them and opens them again. */
export const isStoreDamage = (error: unknown): boolean =>
  codeOf(error) === STORE_MOVED || /^SQLITE_(?:CORRUPT|NOTADB)/.test(codeOf(error));
