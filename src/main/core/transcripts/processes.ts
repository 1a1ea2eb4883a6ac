import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { basename } from 'node:path';
import { codeOf } from '../errors.ts';

interface ProcessInfo {
  name: string;
  parent: number;
  /** Linux: clock ticks after boot, as text. */
  startTicks?: string;
  /** macOS: milliseconds since 1970. */
  startedAt?: number;
}

function fromProcFolder(pid: number): ProcessInfo | null {
  const stat = readFileSync(`/proc/${pid}/stat`, 'utf8');
  const nameEnd = stat.lastIndexOf(')');
  const fields = stat.slice(nameEnd + 2).split(' ');
  const isZombie = fields[0] === 'Z';
  if (isZombie) return null;
  return { name: stat.slice(stat.indexOf('(') + 1, nameEnd), parent: Number(fields[1]), startTicks: fields[19] };
}

function fromPs(pid: number): ProcessInfo | null {
  const printed = execFileSync('/bin/ps', ['-o', 'ppid=,lstart=,comm=', '-p', String(pid)], {
    encoding: 'utf8',
    env: { LC_ALL: 'C', TZ: 'UTC' },
  });
  const [, parent, started, path] = /^\s*(\d+)\s+(.{24})\s+(.+)/.exec(printed) ?? [];
  if (!path) return null;
  const name = /([^/]+)\.app\//.exec(path)?.[1] ?? basename(path);
  return { name, parent: Number(parent), startedAt: Date.parse(`${started} UTC`) };
}

function pidInUse(pid: number): boolean {
  try {
    return pid > 0 && process.kill(pid, 0);
  } catch (error) {
    return codeOf(error) === 'EPERM';
  }
}

/** Null if there is no such process. Windows tells us only that there is one. */
export function processInfo(pid: number): ProcessInfo | null {
  if (!pidInUse(pid)) return null;
  if (process.platform === 'win32') return { name: '', parent: 0 };
  try {
    return process.platform === 'linux' ? fromProcFolder(pid) : fromPs(pid);
  } catch {
    return null;
  }
}

/** Cheap enough to ask every few seconds, which starting `ps` is not. */
export const isRunning = (pid: number): boolean =>
  process.platform === 'linux' ? processInfo(pid) !== null : pidInUse(pid);

/** The process that holds each `flock`, by the file's inode. Only Linux tells. */
export function lockHolders(): Map<string, number> | undefined {
  if (process.platform !== 'linux') return undefined;
  const locks = readFileSync('/proc/locks', 'utf8').matchAll(/^\d+: FLOCK +\w+ +WRITE +([1-9]\d*) \w+:\w+:(\d+) /gm);
  return new Map(Array.from(locks, ([, pid, inode = '']) => [inode, Number(pid)]));
}

const GO_BETWEENS =
  /^-?(?:(?:ba|z|fi|da|k|c|tc)?sh|nu|pwsh|login|sudo|su|env|node|npm|npx|bun|claude|codex|(?:node-)?MainThread|systemd)$|^npm |^$/;
const MOST_ANCESTORS = 12;

/** The name of the terminal or editor that a process was started from. */
export function hostOf(pid: number): string | null {
  let info = processInfo(pid);
  for (let depth = 0; info && info.parent > 1 && depth < MOST_ANCESTORS; depth++) {
    info = processInfo(info.parent);
    if (info && !GO_BETWEENS.test(info.name)) return info.name.replace(/(?::.*|-)$/, '');
  }
  return null;
}
