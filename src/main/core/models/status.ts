import { destinationOf } from '../../../shared/model-wording.ts';
import type { ModelStatus } from '../../../shared/models.ts';
import type { Recap, SessionCard } from '../../../shared/sessions.ts';
import type { Context } from '../context.ts';
import { dayStart, METERED_MS, meterSince } from '../store/model-calls.ts';
import { jobOf, jobsWhere, recapKey } from '../store/model-jobs.ts';
import { modelState } from '../store/model-state.ts';

export function switchState({ settings, store, sample }: Context): ModelStatus['state'] {
  const { models } = settings();
  if (models.provider === 'off' || sample) return 'off';
  return modelState(store.state).agreedTo === destinationOf(models) ? 'on' : 'unconfirmed';
}

export function modelStatus(context: Context): ModelStatus {
  const { state } = context.store;
  const now = context.now();
  const switched = switchState(context);
  const unfinished = switched === 'on' ? jobsWhere(state, "state IN ('waiting', 'running')") : [];
  const capped = unfinished.find(({ notBefore }) => notBefore > now);
  const { held } = modelState(state);
  const isHeld = switched === 'on' && held && (held.until === null || held.until > now);
  const asked = unfinished.filter(({ askedAt }) => askedAt);
  const total = asked[0] ? jobsWhere(state, 'askedAt >= ?', asked[0].askedAt).length : 0;
  return {
    state: switched,
    today: meterSince(state, dayStart(now)),
    month: meterSince(state, now - METERED_MS),
    waiting: unfinished.length,
    held: isHeld ? held : capped ? { reason: capped.reason ?? '', until: capped.notBefore } : null,
    progress: total > 0 ? { done: total - asked.length, total } : null,
  };
}

/** The calls for a session that were given up, and that the person can have made again. */
export function stoppedJobs({ store }: Context, session: string, recap: Recap | undefined) {
  const own = recap?.turn ? jobOf(store.state, recapKey(recap.turn)) : undefined;
  const readings = jobsWhere(store.state, "session = ? AND kind = 'reading' AND state = 'stopped'", session);
  return [...(own?.state === 'stopped' ? [own] : []), ...readings];
}

/** Why a session's card lacks what a model would have added. */
export function modelTrouble(context: Context, session: string, recap: Recap): SessionCard['modelTrouble'] {
  if (switchState(context) !== 'on') return undefined;
  const [job] = stoppedJobs(context, session, recap);
  return job && `${job.kind === 'recap' ? 'No recap from the model' : 'Not read by the model'}: ${job.reason}`;
}
