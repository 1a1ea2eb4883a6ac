#!/usr/bin/env node
const isHook = process.argv[2] === 'hook' && process.argv.length === 3;
// The SQLite addon crashes the process below Node-API 10, so nothing may be imported before this check.
const isSupported = Number(process.versions.napi) >= 10;
const start = (name) =>
  process.getBuiltinModule('node:module').createRequire(import.meta.url)(`../out/main/${name}.cjs`);

if (isHook) {
  // Whatever goes wrong, the client must hear nothing of it.
  const leave = () => process.exit(0);
  process.on('uncaughtException', leave);
  if (isSupported) start('hook');
  else process.stdin.resume();
} else if (isSupported) {
  start('cli');
} else {
  console.error(`loose-ends: needs Node.js 22.14 or later, and this is ${process.version}.`);
  process.exitCode = 1;
}
