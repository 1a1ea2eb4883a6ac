import { spawnSync } from 'node:child_process';
import { copyFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import * as fc from 'fast-check';
import { describe, expect, onTestFinished, test } from 'vitest';
import { fit } from '../../plugin/hooks/band/layout.ts';
import { scratchMachine } from '../support/core.ts';
import { claudeProgram } from '../support/real-claude.ts';
import { clientWithPlugin } from './with-plugin.ts';

const hasTmux = spawnSync('tmux', ['-V']).status === 0;
if (!hasTmux) console.warn('Skipping the test of the band in a terminal, since tmux is not installed.');

test('the band never takes more rows than it is given', () => {
  const lines = fc.array(fc.string(), { maxLength: 30 });
  const property = fc.property(lines, lines, fc.integer({ min: 1, max: 40 }), (done, questions, rows) => {
    const shown = fit({ done: done.map((text) => ({ text })), questions }, rows, 76);
    expect(shown.done.length + Math.sign(shown.done.length) + 1 + shown.questions.length).toBeLessThanOrEqual(rows);
    if (rows > 1 && questions.length > 0) expect(shown.questions[0]).toBe(questions[0]);
  });
  fc.assert(property, { seed: 8 });
});

test('the band is given nothing that a terminal would act on', () => {
  const machine = scratchMachine();
  const { path } = machine
    .session()
    .prompt('Name the chart.')
    .ask(['Call it \x1b[2JTides\u202e or Waves?', 'Tides', 'Waves'])
    .exit();
  const { questions } = JSON.parse(machine.cli(['band', path]).stdout);
  expect(questions).toEqual([expect.stringMatching(/^[^\p{Cc}\u202e]*Waves\?/u)]);
});

test.skipIf(!claudeProgram)(
  "the band passes its cases in the client's own test runner",
  { timeout: 60_000 },
  async () => {
    const { claude } = await clientWithPlugin(() => ({}));
    const plugin = join(claude.config, 'skills/loose-ends');
    copyFileSync(new URL('band-cases.ts', import.meta.url), join(plugin, 'band.test.ts'));
    const { all, exitCode } = await claude.run(['plugin', 'test', plugin], { all: true });
    expect(all).toMatch(/3 pass/);
    expect(exitCode).toBe(0);
  },
);

/** The real client in a tmux server of its own. */
function terminal({ config, project, temporary, env }) {
  const settled = {
    hasCompletedOnboarding: true,
    projects: { [project]: { hasTrustDialogAccepted: true } },
    customApiKeyResponses: { approved: [env.ANTHROPIC_API_KEY.slice(-20)] },
  };
  writeFileSync(join(config, '.claude.json'), JSON.stringify(settled));
  const options = {
    cwd: project,
    env: { ...env, PATH: `${env.PATH}:${process.env.PATH}`, LANG: 'C.UTF-8' },
    encoding: 'utf8',
  };
  const tmux = (...words) =>
    spawnSync('tmux', ['-u', '-f', '/dev/null', '-S', join(temporary, 't'), ...words], options).stdout;
  tmux('new-session', '-d', '-x', '90', '-y', '30', claudeProgram, '--permission-mode', 'manual');
  const screen = () => tmux('capture-pane', '-p');
  const sees = (read) => expect.poll(read, { timeout: 20_000, interval: 200 });
  onTestFinished(async () => {
    const pid = Number(tmux('display-message', '-p', '#{pane_pid}'));
    tmux('kill-server');
    // The client writes to its folders as it leaves.
    await expect
      .poll(() => spawnSync('ps', ['-o', 'stat=', '-p', `${pid}`]).stdout.toString(), { timeout: 30_000 })
      .toMatch(/^Z|^$/);
  });
  const band = () => /^ *(?:Done last prompt|Open questions).*?(?=\n+─{20})/ms.exec(screen())?.[0] ?? '';
  const type = async (text) => {
    tmux('send-keys', '-l', text);
    await sees(screen).toContain(text);
    tmux('send-keys', 'Enter');
  };
  return { tmux, screen, band, sees, type };
}

describe.skipIf(!claudeProgram || !hasTmux)('in the real client', () => {
  test('the band shows what the tray does, and each follows the other', { timeout: 180_000 }, async () => {
    const questions = ['Should the chart show metres or feet?', 'Do you want a legend under the chart?'];
    const many = ['pier', 'harbour', 'estuary', 'lagoon', 'marina', 'lighthouse', 'sandbank', 'reef'].map(
      (place, nth) => `${nth + 1}. Which gauge should I use for the ${place}?`,
    );
    const replies = [
      `I added the tide chart.\n\n${questions.join('\n\n')}`,
      `I listed the gauges.\n\n${many.join('\n')}`,
    ];
    const { claude, machine } = await clientWithPlugin(() => ({ text: replies.shift() ?? 'Done.' }));
    const { tmux, screen, band, sees, type } = terminal(claude);
    const inTray = async () => (await machine.call('overview')).cards[0].questions;

    await sees(screen).toContain('❯');
    expect(band()).toBe('');
    await type('Add a tide chart.');
    await sees(band).toMatch(
      /Done last prompt.*Added the tide chart.*Open questions.*Clear questions.*metres.*legend/s,
    );
    const [metres, legend] = await inTray();
    for (const { title } of [legend, metres]) expect(band()).toContain(title);

    await machine.call('answers.send', { id: metres.id, text: 'Metres.' });
    await sees(band).toContain('(Answer waiting) Should the chart');
    await machine.call('outbox.takeBack', { session: metres.session, items: [metres.id], isAnswer: true });
    await sees(band).not.toContain('Answer waiting');
    await machine.call('items.decide', { ids: [legend.id], status: 'dismissed' });
    await sees(band).not.toContain('legend');
    expect(band()).toContain('metres');

    tmux('send-keys', 'C-x', 'Tab');
    tmux('send-keys', 'c');
    await sees(band).toMatch(/Open questions · none.*Undo/);
    expect(await inTray()).toEqual([]);
    tmux('send-keys', 'u');
    await sees(band).toContain('metres');
    expect(await inTray()).toMatchObject([{ id: metres.id }]);

    tmux('send-keys', 'Escape');
    await sees(screen).toContain('? for shortcuts');
    await type('List the gauges.');
    await sees(band).toContain('harbour');
    tmux('resize-window', '-x', '50', '-y', '18');
    await sees(band).toMatch(/Open questions · [1-6] of 9.*pier/s);
    expect(band().split('\n').length).toBeLessThanOrEqual(9);

    await type('/clear');
    await sees(band).toBe('');
  });
});
