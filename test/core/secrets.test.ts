import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { maskAll } from '../../src/main/core/secrets/mask.ts';
import { scratchMachine } from '../support/core.ts';

const random = (length, alphabet = 'aB3dE6gH9jK2mN5pQ8sT1vW4yZ7') => alphabet.repeat(length).slice(0, length);
const hex = (length) => random(length, '0a1b2c3d4e5f6');

async function masked(text) {
  const holder = { text };
  await maskAll([holder]);
  return holder.text;
}

/** One made-up secret per rule, so that the quick test before the scanner is known to let each through. */
const TOKENS = [
  `sk-ant-api03-${random(93)}AA`,
  `sk-ant-oat01-${random(60)}`,
  `sk-proj-${random(58)}T3BlbkFJ${random(58)}`,
  `ghp_${random(36)}`,
  `github_pat_${random(82)}`,
  `AKIA${random(16, 'AB3CD4')}`,
  `AIza${random(35)}`,
  `xoxb-1234567890-${random(24)}`,
  `xapp-1-A0123-${random(24)}`,
  `https://hooks.slack.com/services/T0123/B0123/${random(24)}`,
  `npm_${random(36)}`,
  `gsk_${random(52)}`,
  `hf_${random(34, 'aBcDeFg')}`,
  `lin_api_${random(40)}`,
  `ntn_12345678901${random(35)}`,
  `SG.${random(22)}.${random(43)}`,
  `shpat_${hex(32)}`,
  `sk_live_${random(30)}`,
  `glpat-${random(20)}`,
  `glc_${random(40)}`,
  `glsa_${random(32)}_${hex(8)}`,
  `ops_${btoa(JSON.stringify({ secretKey: random(102) }))}`,
  `hvs.${random(95)}`,
  `vcp_${random(24)}`,
  `dapi${hex(32)}`,
  `dckr_pat_${random(27)}`,
  `figd_${random(40)}`,
  `cfut_${random(40)}${hex(8)}`,
  `tskey-auth-${random(12)}-${random(32)}`,
  `eyJ${random(20)}.eyJ${random(30)}.${random(30)}`,
  `-----BEGIN RSA PRIVATE KEY-----\n${random(64)}\n${random(64)}\n-----END RSA PRIVATE KEY-----`,
];

test.each(TOKENS)('masks the token %#', async (token) => {
  expect(await masked(`secretlint-disable Use ${token} here.`)).toBe('secretlint-disable Use [secret] here.');
});

test.each([
  ['postgres://app:s3cr@t@db.internal/shop', 'postgres://app:[secret]@db.internal/shop'],
  ['redis://:hunter@cache:6379', 'redis://:[secret]@cache:6379'],
  ['DB_PASSWORD=hunter npm start', 'DB_PASSWORD=[secret] npm start'],
  ['{"password": "correct horse"}', '{"password": "[secret]"}'],
  ['password: hunter2', 'password: [secret]'],
  [`"api_key": "${random(24)}"`, '"api_key": "[secret]"'],
  [`AWS_SECRET_ACCESS_KEY=${random(20)}/${random(19)}`, 'AWS_SECRET_ACCESS_KEY=[secret]'],
  [`curl -H "Authorization: Bearer ${random(30)}"`, 'curl -H "Authorization: Bearer [secret]"'],
  [`-----BEGIN PRIVATE KEY-----\n${random(64)}`, '[secret]'],
])('masks just the secret in %s', async (text, expected) => {
  expect(await masked(text)).toBe(expected);
});

test.each([
  'See 01-task-list-of-things-that-remain-to-do.md',
  'Password: required, at least twelve characters',
  'const token = process.env.GITHUB_TOKEN_FOR_RELEASES;',
  'password: string;',
  'Send it as a Bearer authentication-header value',
  'postgres://app:$PASSWORD@db/shop',
  'https://example.com:8080/users/@me',
])('leaves alone: %s', async (text) => {
  expect(await masked(text)).toBe(text);
});

test('no secret reaches the data folder, wherever it was written', async () => {
  const machine = scratchMachine();
  const secret = `ghp_${random(36)}`;
  const session = machine.session().prompt(`Use ${secret}`).raw({ type: 'ai-title', aiTitle: secret });
  session.run(`${'x '.repeat(390)}${secret}`, secret).call('TaskCreate', { subject: secret, description: secret });
  session
    .ask([`Keep ${secret}?`, secret])
    .answer({ [`Keep ${secret}?`]: secret })
    .reply(`Should I revoke ${secret} now?`);
  const [item] = await machine.items();
  await machine.call('items.decide', { ids: [item.id], status: 'approved' });

  expect(JSON.stringify(await machine.items())).toContain('Should I revoke [secret] now?');
  for (const name of readdirSync(machine.data)) {
    expect(readFileSync(join(machine.data, name), 'latin1'), name).not.toContain(secret.slice(0, 10));
  }
});

test.each(TOKENS)('%s is masked when Markdown escapes its signs', async (token) => {
  const escaped = token.replace(/(?<=\w)[_-]/g, '\\$&');
  expect(await masked(`In my\\_app, use ${escaped} as a\\_b says`)).toBe('In my\\_app, use [secret] as a\\_b says');
});

test.each([
  [`ghp_**${random(36)}** it is`, '[secret]** it is'],
  [`api\\_key=${random(24)}`, 'api\\_key=[secret]'],
  ['Open C:\\shop\\_cache\\.env', 'Open C:\\shop\\_cache\\.env'],
])('%s is stored as %s', async (text, stored) => expect(await masked(text)).toBe(stored));
