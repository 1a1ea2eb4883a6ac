import { useQuery } from '@tanstack/react-query';
import { useState } from 'react';
import { billingWords, capWords, estimateWords } from '../../../shared/model-wording.ts';
import type { History, ModelSettings } from '../../../shared/models.ts';
import { countOf } from '../../../shared/wording.ts';
import { act } from '../../common/actions.ts';
import { call, useAnswer } from '../../common/ask.ts';
import { Button } from '../../common/button.tsx';
import { showToast } from '../../common/toast.tsx';
import { Segments } from '../segments.tsx';
import { Form, TaskDialog } from '../tasks/dialog.tsx';

interface Props {
  models: ModelSettings;
  /** Without it, the sessions of the last few days. */
  session?: string | undefined;
  onClose: () => void;
}

function ReadDialog({ models, session, onClose }: Props) {
  const [days, setDays] = useState('3');
  const scope: History = session ? { session } : { days: Number(days) };
  // It reads whole sessions, so it is not asked again at every change as other answers are.
  const { data: estimate, error } = useQuery({
    queryKey: ['models.estimate', scope],
    queryFn: () => call('models.estimate', scope),
    staleTime: 'static',
    gcTime: 0,
  });
  async function start() {
    if (!(await act('models.read', scope))) return;
    if (session) showToast({ text: 'The model will read this session' });
    onClose();
  }
  return (
    <TaskDialog title={session ? 'Read this session with the model' : 'Read past sessions'} onClose={onClose}>
      <Form action="Start reading" isDisabled={!estimate?.calls} problem={error?.message} onSubmit={start}>
        {!session && (
          <Segments label="How far back" choices={['3', '7', '30']} chosen={days} onChange={setDays}>
            {(choice) => `Last ${countOf(Number(choice), 'day')}`}
          </Segments>
        )}
        <p role="status">
          {!estimate ? !error && 'Estimating…' : estimate.calls ? `${estimateWords(estimate)}.` : 'Nothing is unread.'}
        </p>
        <p className="muted">
          {billingWords(models)} What does not fit the daily cap of {capWords(models)} waits for the next day.
        </p>
      </Form>
    </TaskDialog>
  );
}

/** Shows only while models are on. */
export function ReadWithModel({ session }: { session?: string }) {
  const [isOpen, setOpen] = useState(false);
  const models = useAnswer('settings.get', {}).data?.models;
  if (useAnswer('models.status', {}).data?.state !== 'on' || !models) return null;
  return (
    <>
      <Button look={session ? 'quiet' : 'plain'} className={session && 'small'} onPress={() => setOpen(true)}>
        {session ? 'Read with the model…' : 'Estimate…'}
      </Button>
      {isOpen && <ReadDialog models={models} session={session} onClose={() => setOpen(false)} />}
    </>
  );
}
