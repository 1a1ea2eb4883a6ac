import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import Database from 'better-sqlite3';
import { execa } from 'execa';
import { BIN, scratchMachine } from '../support/core.ts';

export const SLOW = { timeout: 180_000 };

/** A machine with so many ended sessions, each with one open question. */
export function machineAsking(count) {
  const machine = scratchMachine();
  const sessions = Array.from({ length: count }, (_, nth) =>
    machine
      .session({ cwd: `/home/dev/shop${nth}` })
      .prompt('Fix the cart.')
      .reply(`Should I deploy build ${nth}?`)
      .exit(),
  );
  const start = (args, options = {}) =>
    execa(process.execPath, [BIN, ...args], { env: machine.env, extendEnv: false, reject: false, ...options });
  const file = (name) => join(machine.data, name);
  const idsOn = async (shelf) => (await machine.items(shelf)).map(({ id }) => id).sort();
  return { ...machine, sessions, start, file, idsOn };
}

export function inDatabase(path, work) {
  const db = new Database(path);
  try {
    return work(db);
  } finally {
    db.close();
  }
}

export const column = (path, query) => inDatabase(path, (db) => db.prepare(query).pluck().all());

/** Overwrites the first page of a table, as a failing disk might. */
export function damageTable(path, table) {
  const [page] = column(path, `SELECT rootpage FROM sqlite_schema WHERE name = '${table}'`);
  writeFileSync(path, readFileSync(path).fill(0xff, (page - 1) * 4096, page * 4096));
}
