import { billingWords, estimateWords, modelOf } from '../../../shared/model-wording.ts';
import type { Context } from '../context.ts';
import { standingEvents } from '../records/placing.ts';
import type { Dropped } from '../records/reply.ts';
import { writing } from '../store/database.ts';
import { addJob, changeJob, claimJob, jobsWhere, stopOrphans } from '../store/model-jobs.ts';
import { turnsOf } from '../transcripts/turns.ts';
import { finishJob } from './after-job.ts';
import { estimateOf, sessionsIn } from './history.ts';
import { readingJob } from './plan.ts';
import { runJob } from './run-job.ts';

/** The command line cannot decrypt the app's key. Another service's key is never sent to a server that happens to be set. */
const KEY_VARIABLES: Record<string, string> = {
  anthropic: 'ANTHROPIC_API_KEY',
  'openai-compatible': 'LOOSE_ENDS_API_KEY',
};

interface Options {
  env: NodeJS.ProcessEnv;
  signal: AbortSignal;
  tell(notice: string): void;
}

/** Has the reasoning model read what it has not yet read of a session, here and now. Throws on any failure. */
export async function readNow(context: Context, session: string, { env, signal, tell }: Options): Promise<Dropped[]> {
  const { store, now } = context;
  const { models } = context.settings();
  if (models.provider === 'off')
    throw new Error(`No model is chosen. Choose one in the app's Settings, or in ${context.settingsFile}.`);
  const variable = KEY_VARIABLES[models.provider] ?? '';
  const key = env[variable]?.trim() || undefined;
  if (models.provider === 'anthropic' && !key)
    throw new Error(`Set ${variable}: the command line cannot read the key that the app keeps.`);

  stopOrphans(store.state, now());
  for (const row of sessionsIn(context, { session })) {
    const turns = turnsOf(standingEvents(context, row));
    writing(store.state, () => {
      const job = readingJob(context, session, turns);
      if (!job) return;
      addJob(store.state, job, now(), now());
      // Never waiting, or the app would take it up.
      changeJob(store.state, job.key, { state: 'stopped', reason: 'It was not started.' });
    });
  }
  const jobs = jobsWhere(store.state, "session = ? AND kind = 'reading' AND state != 'done'", session);
  if (jobs.length === 0) tell('A model has been given all of this session already, so nothing is sent.');
  else {
    const estimate = estimateWords(await estimateOf(context, jobs));
    tell(`Sending ${modelOf(models, 'reasoning')} ${estimate}. ${billingWords(models)}`);
  }

  const dropped: Dropped[] = [];
  for (const job of jobs) {
    if (!claimJob(store.state, job, now())) throw new Error('Another Loose Ends is having this session read.');
    const outcome = await runJob({ context, signal, keyFor: async () => key }, { ...job, askedAt: now() });
    finishJob(context, job, outcome);
    if (outcome && !outcome.ok) throw new Error(outcome.reason);
    dropped.push(...(outcome?.dropped ?? []));
  }
  return dropped;
}
