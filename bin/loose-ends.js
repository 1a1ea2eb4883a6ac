#!/usr/bin/env node
// The SQLite addon crashes the process below Node-API 10, so nothing may be imported before this check.
if (Number(process.versions.napi) >= 10) {
  import('../out/main/cli.js');
} else {
  console.error(`loose-ends: needs Node.js 22.14 or later, and this is ${process.version}.`);
  process.exitCode = 1;
}
