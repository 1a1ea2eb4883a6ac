import type { Context } from '../context.ts';
import type { Marked } from '../findings/finder.ts';
import { lastFinished } from '../findings/recap/recap.ts';
import { maskAll } from '../secrets/mask.ts';
import { writing } from '../store/database.ts';
import { changeJob, type Job, recapKey } from '../store/model-jobs.ts';
import { saveQuestionWords } from '../store/model-words.ts';
import { turnsOf } from '../transcripts/turns.ts';
import { openBoard } from '../views/board.ts';
import { checkedBullets, checkedQuestions } from './recap-checks.ts';
import { MOST_QUESTIONS, recapTask } from './recap-task.ts';
import type { Work } from './work.ts';

/** Undefined once a later prompt has finished, since nobody would see this one's recap. */
export function recapWork(
  context: Context,
  job: Pick<Job, 'key' | 'session'>,
  events: readonly Marked[],
): Work | undefined {
  const finished = lastFinished(turnsOf(events));
  if (!finished || recapKey(finished.key) !== job.key) return undefined;
  const { turns } = finished;
  const { state } = context.store;
  const end = turns.at(-1)?.events.at(-1)?.line ?? 0;
  const questions = openBoard(context, { session: job.session })
    .itemsOf(job.session)
    .filter((item) => item.kind === 'question' && item.session === job.session && item.line <= end)
    .sort((a, b) => b.line - a.line)
    .slice(0, MOST_QUESTIONS);
  const task = recapTask(turns, questions);

  return {
    tasks: [task],
    async run(call) {
      const result = await call(task);
      if (!result.ok) return result;
      await maskAll([result.reply]);
      const bullets = checkedBullets(result.reply);
      writing(state, () => {
        for (const { id, title, settledBy } of checkedQuestions(result.reply, turns, questions))
          if (title || settledBy) saveQuestionWords(state, id, title, settledBy);
        if (bullets.length > 0) changeJob(state, job.key, { result: JSON.stringify(bullets) });
      });
      return bullets.length > 0
        ? { ok: true, dropped: [] }
        : { ok: false, kind: 'invalid-reply', reason: 'None of the model’s bullets could be used.' };
    },
  };
}
