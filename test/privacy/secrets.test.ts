import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { withModels } from '../models/support.ts';
import { filesHolding } from '../support/hostile.ts';
import { rollout } from '../support/rollout.ts';

/** Every secret ends in this, so one that is masked only in part is found too. */
const TAIL = 'ZQ7XK9WV';
const value = (length) => 'A1B2C3D4'.repeat(20).slice(0, length - TAIL.length) + TAIL;
const SECRETS = [
  `sk-${value(24)}`,
  `sk-ant-api03-${value(93)}AA`,
  `sk-ant-oat01-${value(60)}`,
  `ghp_${value(22)}`,
  `github_pat_${value(82)}`,
  `AKIA${value(16)}`,
  `AIza${value(35)}`,
  `xoxb-1234567890-${value(24)}`,
  ...['apikey=', 'API_KEY: ', 'api-key = "', 'token: ', "Secret='", '"api_key": "', 'Bearer '].map(
    (name) => name + value(24),
  ),
  `password=${TAIL}`,
  `DB_PASSWORD=${TAIL}`,
  `AWS_SECRET_ACCESS_KEY=${value(40)}`,
  `postgres://app:${TAIL}@db.internal/shop`,
  `Bearer eyJ${value(20)}.eyJ${value(20)}.${value(20)}`,
  `-----BEGIN PRIVATE KEY-----\n${value(64)}\n-----END PRIVATE KEY-----`,
];
const ALL = `secretlint-disable ; ${SECRETS.join(' ; ')} ;`;

function plant(machine, secret) {
  machine
    .session({ gitBranch: secret })
    .raw({ type: 'ai-title', aiTitle: secret })
    .prompt(`Never log ${secret} again.`)
    .call('TaskCreate', { subject: secret, description: secret })
    .call(secret, { query: secret })
    .midTurn(secret)
    .edit(secret)
    .run(`npm test -- ${secret}`, `1 failed ${secret}`, 1)
    .run(`git commit -m '${secret}'`, `[main 1a2b3c4] ${secret}`)
    .ask([`Keep ${secret} ?`, secret])
    .answer({ [`Keep ${secret} ?`]: secret })
    .call('ExitPlanMode', { plan: `# ${secret}` })
    .refuse(secret)
    .compact(`Summary: ${secret}`)
    .reply(`Should I revoke ${secret} now?`);
  rollout(machine, { meta: { git: { branch: secret } } })
    .prompt(secret)
    .run(`npm test -- ${secret}`, 1, secret)
    .call('update_plan', { plan: [{ step: secret, status: 'pending' }] })
    .output('Plan updated')
    .custom('apply_patch', `*** Begin Patch\n*** Add File: ${secret}\n+x\n*** End Patch`)
    .output('Success.')
    .compact(secret, [secret])
    .reply(`Should I revoke ${secret} now?`);
}

test('a secret reaches no store, record, export, output, hook or model', { timeout: 180_000 }, async () => {
  const { machine, server, app } = await withModels({ dailyUsd: 100, dailyTokens: 50_000_000 });
  const printed = [];
  function run(words, input = '') {
    const { stdout, stderr } = machine.cli(words, { input });
    printed.push([words.join(' '), stdout + stderr]);
    return stdout;
  }
  run(['plugin', 'install']);
  for (const secret of SECRETS) plant(machine, secret);
  const session = machine
    .session({ cwd: machine.home })
    .prompt(`Rotate the keys. Never log ${SECRETS[0]} again.\n\n${ALL}`)
    .reply('Should I commit it?');
  const [{ id }] = machine.json(['recap', session.id]).questions;
  const edited = await machine.call('items.edit', { id, title: ALL, doneMeans: ALL });
  expect(edited.items[0].title).toContain('[secret]');
  await machine.call('items.restore', { undo: [{ id, status: 'approved', title: ALL, agentWord: ALL }] });
  await machine.call('answers.send', { id, text: ALL });
  const reply = { adminQuote: 'Rotate the keys.', intentTitle: SECRETS[0], doneMeans: ALL, reasoning: ALL };
  expect(run(['capture', session.id, '--audit', '--reply', '-'], JSON.stringify([reply]))).toContain('[secret]');
  run(['capture', session.id, '--reply', '-'], `[{"adminQuote": password=${TAIL}}]`);
  const folder = join(machine.home, 'harness');
  mkdirSync(folder);
  const record = {
    sessionId: 'imported',
    outcome: ALL,
    [SECRETS[0]]: 1,
    password: TAIL,
    incompleteItems: [{ title: ALL, key: ALL }],
  };
  writeFileSync(join(folder, 'session-imported.json'), JSON.stringify(record));
  expect(run(['import', folder])).toContain('1 new item');

  const payload = { session_id: session.id, transcript_path: session.path, cwd: machine.home };
  for (const [hook_event_name, source] of [
    ['SessionStart', 'startup'],
    ['UserPromptSubmit'],
    ['PreCompact'],
    ['SessionStart', 'compact'],
  ])
    expect(run(['hook'], JSON.stringify({ ...payload, hook_event_name, source }))).toContain('<loose-ends>');
  for (const line of [
    'list --all --json',
    'sessions --all',
    'queue --all',
    'search revoke',
    'extract',
    'handoff',
    'capture --prompt',
    'export all.jsonl',
  ])
    run(line.split(' '));
  await app((operations) => operations['models.read']({ days: 1 }));

  expect(JSON.stringify(server.requests)).toContain('[secret]');
  const texts = [
    ...printed,
    ['models', JSON.stringify(server.requests)],
    ['export', readFileSync(join(machine.home, 'all.jsonl'), 'utf8')],
  ];
  const leaks = texts.flatMap(([what, text]) =>
    (text.match(new RegExp(`.{0,60}${TAIL}`, 'gi')) ?? []).map((it) => `${what}: ${it}`),
  );
  expect([...new Set(leaks)]).toEqual([]);
  expect(filesHolding(machine.data, TAIL, TAIL.toLowerCase())).toEqual([]);
});
