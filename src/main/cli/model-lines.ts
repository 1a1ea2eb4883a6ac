import { capWords, heldWords, meterWords, modelOf, providerWords } from '../../shared/model-wording.ts';
import type { ModelSettings, ModelStatus } from '../../shared/models.ts';
import { countOf } from '../../shared/wording.ts';

export function modelLines(models: ModelSettings, { state, today, month, waiting, held }: ModelStatus): string[] {
  const meter = [`Today: ${meterWords(today)}`, `Last 30 days: ${meterWords(month)}`];
  if (state === 'off') return ['Off: nothing is sent anywhere', ...(month.calls > 0 ? meter : [])];
  return [
    providerWords(models),
    `Fast model: ${modelOf(models, 'fast') || 'none'}; reasoning model: ${modelOf(models, 'reasoning') || 'none'}`,
    state === 'on'
      ? `The app calls it by itself; ${countOf(waiting, 'job')} waiting`
      : 'Only "capture --model" calls it, until you agree in the app’s Settings',
    ...(held ? [`Paused: ${heldWords(held)}`] : []),
    `Daily cap: ${capWords(models)}`,
    ...meter,
    `Switched off for: ${models.skippedProjects.join(', ') || 'no project'}`,
  ];
}
