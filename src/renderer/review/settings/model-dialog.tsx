import { type ComponentProps, useState } from 'react';
import { billingWords, capWords, destinationOf, modelOf, PROVIDERS } from '../../../shared/model-wording.ts';
import type { ModelSettings } from '../../../shared/models.ts';
import { call, refresh, useAnswer } from '../../common/ask.ts';
import { Segments } from '../segments.tsx';
import { Form, TaskDialog } from '../tasks/dialog.tsx';

export const KEY_NOTES = {
  encrypted: 'Encrypted by the system, and never shown again.',
  'until-quit': 'This system has no keyring to protect it, so it is held only until Loose Ends quits.',
};

function Field({ label, ...input }: { label: string } & ComponentProps<'input'>) {
  return (
    <label className="model-field">
      <span>{label}</span>
      <input spellCheck={false} {...input} />
    </label>
  );
}

function Consent({ draft }: { draft: ModelSettings }) {
  return (
    <dl className="consent selectable">
      <dt>After each prompt</dt>
      <dd>Your prompt, a line per tool call, the agent’s last message and the open questions.</dd>
      <dt>After a compaction, and when a session ends</dt>
      <dd>Your messages in full, with the agent’s words, tool calls and tasks in brief.</dd>
      <dt>Not sent</dt>
      <dd>Tool output, secrets that Loose Ends recognises, and, unless you ask, scripted runs and past sessions.</dd>
      <dt>Who is billed</dt>
      <dd>{billingWords(draft)}</dd>
      <dt>Each day</dt>
      <dd>Calls stop at {capWords(draft)}.</dd>
    </dl>
  );
}

/** Nothing is saved, and nothing sent, until the person has agreed on the second page. */
export function ModelDialog({ models, onClose }: { models: ModelSettings; onClose: () => void }) {
  const [draft, setDraft] = useState(
    models.provider === 'off' ? { ...models, provider: 'anthropic' as const } : models,
  );
  const [key, setKey] = useState('');
  const [isAgreeing, setAgreeing] = useState(false);
  const { provider } = draft;
  const destination = destinationOf(draft);
  const keeping = useAnswer('modelKey.status', { destination }, { keep: true }).data;
  const isServer = provider === 'openai-compatible';

  const text = (name: 'baseUrl' | 'fastModel' | 'reasoningModel') => ({
    value: draft[name],
    onChange: ({ target }: { target: HTMLInputElement }) => setDraft({ ...draft, [name]: target.value }),
  });
  const amount = (name: 'contextTokens' | 'dailyUsd' | 'dailyTokens') => ({
    type: 'number',
    required: true,
    defaultValue: draft[name],
    onChange: ({ target }: { target: HTMLInputElement }) => setDraft({ ...draft, [name]: Number(target.value) }),
  });

  async function agree() {
    if (key.trim()) await call('modelKey.set', { destination, key });
    await call('models.agree', draft);
    await refresh();
    onClose();
  }

  if (isAgreeing)
    return (
      <TaskDialog title="What will be sent" about={PROVIDERS[provider].name} onClose={onClose}>
        <Form key="consent" action="Agree and switch on" onSubmit={agree}>
          <Consent draft={draft} />
        </Form>
      </TaskDialog>
    );
  return (
    <TaskDialog title="Choose a model" onClose={onClose}>
      <Form action="Continue" onSubmit={async () => setAgreeing(true)}>
        <Segments
          label="Provider"
          choices={['anthropic', 'openai-compatible', 'claude']}
          chosen={provider}
          onChange={(chosen) => {
            setKey('');
            setDraft({ ...draft, provider: chosen, baseUrl: '', fastModel: '', reasoningModel: '' });
          }}
        >
          {(choice) => PROVIDERS[choice].name}
        </Segments>
        {isServer && (
          <Field
            label="Address"
            pattern="\s*https?://[^@?\s]+\s*"
            title="An address that starts with http:// or https://"
            placeholder={PROVIDERS[provider].baseUrl}
            {...text('baseUrl')}
          />
        )}
        {provider !== 'claude' && (
          <>
            <Field
              label="API key"
              type="password"
              autoComplete="off"
              required={!isServer && !keeping?.kept}
              placeholder={keeping?.kept ? 'Leave empty to keep the one you gave' : isServer ? 'If it needs one' : ''}
              value={key}
              onChange={({ target }) => setKey(target.value)}
            />
            {keeping && <p className="model-hint">{KEY_NOTES[keeping.canEncrypt ? 'encrypted' : 'until-quit']}</p>}
          </>
        )}
        <Field label="Fast model" required={isServer} placeholder={PROVIDERS[provider].fast} {...text('fastModel')} />
        <Field label="Reasoning model" placeholder={modelOf(draft, 'reasoning')} {...text('reasoningModel')} />
        {isServer ? (
          <Field key="context" label="Context, in tokens" min={4096} {...amount('contextTokens')} />
        ) : (
          <Field key="dollars" label="Daily cap, in dollars" min={0} step={0.01} {...amount('dailyUsd')} />
        )}
        <Field label="Daily cap, in tokens" min={0} {...amount('dailyTokens')} />
      </Form>
    </TaskDialog>
  );
}
