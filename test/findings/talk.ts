import { findItems, markCandidates, standingConversation } from '../../src/main/core/findings/find-items.ts';
import { recapOf } from '../../src/main/core/findings/recap/recap.ts';
import { readCommand } from '../../src/main/core/transcripts/checks/command.ts';

/** Steps of a conversation, as events. Each step takes one line. */
export const person = (text, more = {}) => [{ kind: 'person', via: 'prompt', text, ...more }];
export const agent = (text, more = { stop: 'turn' }) => [{ kind: 'reply', text, ...more }];
export const mark = (kind, text = '', more = {}) => [{ kind, text, ...more }];
export const ask = (text, ...options) => [{ kind: 'ask', callId: 'ask', text, options }];
export const answer = (question, text) => person(text, { via: 'answer', callId: 'ask', question });

let calls = 0;
export function call(action, text, outcome = 'ok', more = {}) {
  const callId = `call-${calls++}`;
  const result = outcome ? [{ kind: 'result', callId, outcome, text: '' }] : [];
  return [{ kind: 'call', callId, tool: action, action, text, ...more }, ...result];
}
export const run = (command, outcome = 'ok') => call('shell', command, outcome);
export const edit = (file, outcome = 'ok') => call('edit', `/home/dev/shop/${file}`, outcome);

const factsOf = ({ action, via, text }) => (action === 'shell' || via === 'shell' ? readCommand(text) : {});

function conversation(steps) {
  const events = steps.flatMap((step, at) =>
    step.map((event) => ({ ...event, ...factsOf(event), line: at + 1, key: `k${at}`, at })),
  );
  // Candidates reach closing through the store, as JSON.
  return standingConversation(JSON.parse(JSON.stringify(events.map(markCandidates))));
}

export const items = (...steps) => findItems(conversation(steps));
export const recap = (...steps) => recapOf(conversation(steps));
export const questionsIn = (...steps) => items(...steps).filter(({ kind }) => kind === 'question');
export const askedIn = (message) => questionsIn(person('Hello'), agent(message));
export const stillOpen = (...steps) =>
  questionsIn(person('Hello'), ...steps)
    .filter(({ open }) => open)
    .map(({ quote }) => quote);
