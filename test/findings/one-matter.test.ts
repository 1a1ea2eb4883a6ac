import { expect, test } from 'vitest';
import { joinMatters } from '../../src/main/core/findings/one-matter.ts';
import { agent, call, edit, items, person } from './talk.ts';

const after = (...steps) => items(person('Hello'), edit('cart.ts'), ...steps);
const kinds = (found) =>
  found
    .filter(({ open }) => open)
    .map(({ kind }) => kind)
    .sort();

test('a leftover and its question are one item, which names the matter', () => {
  expect(after(agent('I could not delete the draft page. Should I leave it there?'))).toMatchObject([
    {
      kind: 'question',
      quote: 'Should I leave it there?',
      title: 'I could not delete the draft page. Leave it there?',
    },
  ]);
  expect(after(agent('I did not run the e2e suite. Want me to?'))).toMatchObject([
    { kind: 'question', title: 'I did not run the e2e suite. Want me to?' },
  ]);
});

test('the item keeps its id, and the leftover does not come back, once the question is answered', () => {
  const message = agent('I did not run the e2e suite. Want me to?');
  const [{ id }] = after(message);
  expect(after(message, person('no'), agent('Understood.'))).toMatchObject([{ id, open: false }]);
});

test('a question about something else leaves the leftover alone', () => {
  expect(kinds(after(agent('I did not run the e2e suite. Shall I commit?')))).toEqual(['leftover', 'question']);
  expect(kinds(after(agent('I did not run the e2e suite.\n\nWhich currency should receipts use?')))).toEqual([
    'leftover',
    'question',
  ]);
});

test('a later question takes over an open leftover, with its decision', () => {
  const [leftover, question] = after(
    agent("The coupon report isn't implemented yet."),
    person('Make the footer grey'),
    edit('footer.css'),
    agent('The footer is grey. Want me to build the coupon report?'),
  ).filter(({ kind }) => kind !== 'request');
  expect(leftover).toMatchObject({ open: false, closedAtLine: question.line });
  expect(question).toMatchObject({ open: true, earlier: [leftover.id] });
});

test('a leftover that restates an open task adds no item', () => {
  const tasks = { change: 'replace', tasks: [{ subject: 'Rank search results', status: 'pending' }] };
  const planned = call('tasks', 'Rank search results', 'ok', { tasks });
  const [task] = after(planned, agent('Stopping here.'));
  expect(after(planned, agent('Ranking the search results is still to do.'))).toMatchObject([
    { id: task.id, kind: 'task' },
  ]);
});

test('a word on how the task list stands adds no item', () => {
  const tasks = { change: 'replace', tasks: [{ subject: 'Rank search results', status: 'pending' }] };
  const planned = call('tasks', 'Rank search results', 'ok', { tasks });
  expect(kinds(after(planned, agent('I have not started yet.')))).toEqual(['task']);
  expect(kinds(after(planned, agent('I have not run the linter.')))).toEqual(['leftover', 'task']);
});

const finding = (line, title) => ({
  event: { line, text: title },
  start: 0,
  end: title.length,
  title,
  priority: 50,
  closedAtLine: null,
});

test('a request stays the item when a leftover restates it', () => {
  const request = finding(1, 'Translate the checkout page');
  const other = finding(2, 'Linter not run');
  const found = new Map([
    ['request', [request]],
    ['leftover', [finding(2, 'Checkout page not translated'), other]],
  ]);
  joinMatters(found);
  expect(found.get('leftover')).toEqual([other]);
  expect(request.closedAtLine).toBeNull();
});

test('a question carries a request only while it waits', () => {
  const join = (closedAtLine) => {
    const request = finding(1, 'Translate the checkout page');
    const question = { ...finding(2, 'Translate the checkout page into which languages?'), closedAtLine };
    joinMatters(new Map(Object.entries({ request: [request], question: [question] })));
    return [request.closedAtLine, question.repeats === request];
  };
  expect(join(null)).toEqual([2, true]);
  expect(join(3)).toEqual([null, false]);
});
