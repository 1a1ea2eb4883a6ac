import { useMutation } from '@tanstack/react-query';
import { useState } from 'react';
import { MenuTrigger } from 'react-aria-components';
import {
  capWords,
  destinationOf,
  heldWords,
  meterWords,
  modelOf,
  providerWords,
} from '../../../shared/model-wording.ts';
import type { ModelSettings, ModelStatus } from '../../../shared/models.ts';
import { number } from '../../../shared/wording.ts';
import { act } from '../../common/actions.ts';
import { call, useAnswer } from '../../common/ask.ts';
import { Button } from '../../common/button.tsx';
import { ProjectMenu, useProjectName } from '../project-filter.tsx';
import { KEY_NOTES, ModelDialog } from './model-dialog.tsx';
import { ReadWithModel } from './model-history.tsx';
import { Row, Section, SwitchRow } from './rows.tsx';
import './models.css';

function Connection({ models }: { models: ModelSettings }) {
  const kept = useAnswer('modelKey.status', { destination: destinationOf(models) }).data?.kept;
  const test = useMutation({ mutationFn: () => call('models.test', {}), networkMode: 'always' });
  const said = test.isPending ? 'Testing…' : (test.error?.message ?? test.data?.message);
  return (
    <>
      {(kept || models.provider === 'anthropic') && (
        <Row name="API key" note={kept ? KEY_NOTES[kept] : 'There is none. Choose Change… to give one.'}>
          {kept && (
            <Button look="quiet" onPress={() => act('modelKey.forget', {})}>
              Forget key
            </Button>
          )}
        </Row>
      )}
      <Row
        name="Connection"
        note={
          <span role="status" className={test.error || test.data?.ok === false ? 'danger' : undefined}>
            {said ?? 'A tiny call to each model, with no text of yours.'}
          </span>
        }
      >
        <Button isDisabled={test.isPending} onPress={() => test.mutate()}>
          Test connection
        </Button>
      </Row>
    </>
  );
}

function Usage({ models, status: { today, month, progress, state } }: { models: ModelSettings; status: ModelStatus }) {
  const tokens = (today.inputTokens + today.outputTokens) / Math.max(1, models.dailyTokens);
  const used = Math.min(1, Math.max(tokens, today.usd / Math.max(0.01, models.dailyUsd)));
  return (
    <>
      <Row name={`Today, of ${capWords(models)}`} note={meterWords(today)}>
        <progress className="model-bar" aria-label="Share of the daily cap used" value={used} />
      </Row>
      <Row name="Last 30 days" note={meterWords(month)} />
      {progress ? (
        <Row name="Reading past sessions" note={`${number(progress.done)} of ${number(progress.total)} jobs done`}>
          <progress className="model-bar" aria-label="Reading" value={progress.done} max={progress.total} />
          <Button onPress={() => act('models.cancel', {})}>Cancel</Button>
        </Row>
      ) : (
        state === 'on' && (
          <Row name="Past sessions" note="They are read only if you ask, after an estimate.">
            <ReadWithModel />
          </Row>
        )
      )}
    </>
  );
}

function Projects({ models }: { models: ModelSettings }) {
  const nameOf = useProjectName();
  const { skippedProjects: skipped } = models;
  const skip = (skippedProjects: string[]) => act('settings.update', { models: { ...models, skippedProjects } });
  return (
    <>
      <Row name="Projects" note="Nothing of a project that is switched off is ever sent.">
        <MenuTrigger>
          <Button>Switch off a project…</Button>
          <ProjectMenu without={skipped} onChoose={(path) => path && skip([...skipped, path])} />
        </MenuTrigger>
      </Row>
      {skipped.map((path) => (
        <SwitchRow
          key={path}
          name={`Use a model in ${nameOf(path)}`}
          note={path}
          isOn={false}
          onChange={() => skip(skipped.filter((other) => other !== path))}
        />
      ))}
    </>
  );
}

export function Models({ models, sample }: { models: ModelSettings; sample: boolean }) {
  const [isChoosing, setChoosing] = useState(false);
  const status = useAnswer('models.status', {}).data;
  if (!status) return null;
  const { state, held, month } = status;
  const switchOff = () =>
    act('settings.update', { models: { ...models, provider: 'off', baseUrl: '', fastModel: '', reasoningModel: '' } });
  const notes = {
    off: sample
      ? 'Never used while sample sessions are showing.'
      : 'Nothing leaves this computer. A model words recaps better, and finds wishes that you only implied.',
    unconfirmed: 'Named in settings.json. The app makes no call until you have agreed to it.',
    on: `${modelOf(models, 'fast')} for recaps, ${modelOf(models, 'reasoning')} for whole sessions.`,
  };
  return (
    <Section title="Models">
      <Row name={state === 'off' ? 'No model is used' : providerWords(models)} note={notes[state]}>
        {state !== 'off' && (
          <Button look="quiet" onPress={async () => (await switchOff()) && act('modelKey.forget', {})}>
            Switch off
          </Button>
        )}
        <Button isDisabled={sample} onPress={() => setChoosing(true)}>
          {{ off: 'Choose a model…', unconfirmed: 'Review…', on: 'Change…' }[state]}
        </Button>
      </Row>
      {held && (
        <Row name="Paused" note={<span className="danger">{heldWords(held)}</span>}>
          <Button onPress={() => act('models.retry', {})}>Try now</Button>
        </Row>
      )}
      {state === 'on' && <Connection key={JSON.stringify(models)} models={models} />}
      {(state !== 'off' || month.calls > 0) && <Usage models={models} status={status} />}
      <Projects models={models} />
      {isChoosing && <ModelDialog models={models} onClose={() => setChoosing(false)} />}
    </Section>
  );
}
