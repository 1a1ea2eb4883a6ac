import { z } from 'zod';
import { modelOf } from '../../../shared/model-wording.ts';
import { type Calling, callModel } from './caller.ts';

const HELLO = {
  system: 'This is a test of the connection. Answer in JSON.',
  user: 'Answer {"ok": true}',
  schema: z.object({ ok: z.boolean() }),
};

/** It goes through the cap and the meter like any other call. */
export async function testConnection(calling: Calling): Promise<{ ok: boolean; message: string }> {
  const { models } = calling.context.settings();
  const tiers = new Map((['reasoning', 'fast'] as const).map((tier) => [modelOf(models, tier), tier]));
  for (const [model, tier] of tiers) {
    const result = await callModel(calling, { ...HELLO, tier });
    if (!result.ok) return { ok: false, message: model ? `${model}: ${result.reason}` : result.reason };
  }
  return { ok: true, message: `${[...tiers.keys()].join(' and ')} answered.` };
}
