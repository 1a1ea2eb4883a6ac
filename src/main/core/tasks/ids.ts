import { posix } from 'node:path';

/** Latin letters that Unicode does not split into a base and an accent. */
const FOLDED: Record<string, string> = { ß: 'ss', æ: 'ae', œ: 'oe', ø: 'o', ł: 'l', đ: 'd', ð: 'd', þ: 'th', ı: 'i' };

export function slugOf(title: string): string {
  const slug = title
    .toLowerCase()
    .normalize('NFD')
    .replace(/(^|[\p{Script=Latin}[^\p{L}\p{M}]])\p{M}+/gv, '$1')
    .normalize('NFC')
    .replace(/\p{Script=Latin}/gu, (letter) => FOLDED[letter] ?? letter)
    .replace(/[\s_]/g, '-')
    .replace(/[^\p{L}\p{M}\p{Nd}-]/gu, '')
    .replace(/-+/g, '-')
    .replace(/^-|-$/g, '');
  return [...slug.slice(0, 100)].slice(0, 50).join('') || 'task';
}

/** An id as typed, or as a shell completes it, in its one true spelling. */
export function normalId(typed: string): string {
  if (/^\d[a-z\d/-]*$/.test(typed) && !/\/(?:\/|$|00-index$)/.test(typed)) return typed;
  return posix
    .normalize(typed.trim().replaceAll('\\', '/').normalize())
    .replace(/\/$/, '')
    .replace(/\.md$/i, '')
    .replace(/\/00-index$/, '');
}

/** The top level's id is empty. */
export const parentOf = (id: string): string => id.slice(0, Math.max(0, id.lastIndexOf('/')));
export const nameOf = (id: string): string => id.slice(id.lastIndexOf('/') + 1);
export const childId = (parent: string, name: string): string => (parent ? `${parent}/${name}` : name);
export const slugIn = (id: string): string => nameOf(id).replace(/^\d+-/, '');
export const numberIn = (id: string): number => Number(/^\d+(?=-|$)/.exec(nameOf(id))?.[0] ?? Number.NaN);
export const isWithin = (id: string, top: string): boolean => id === top || id.startsWith(`${top}/`);

/** What an id becomes when the subtree at `from` moves to `to`. */
export const movedId = (id: string, from: string, to: string): string =>
  isWithin(id, from) ? to + id.slice(from.length) : id;
