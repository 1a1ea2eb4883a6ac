import { z } from 'zod';
import { checkReply, failure, jsonIn, kindOfError } from './outcome.ts';
import type { FailureKind, ModelResult, Usage } from './provider.ts';

const Count = z.number().catch(0);
const Tokens = z.object({
  inputTokens: Count,
  outputTokens: Count,
  cacheReadInputTokens: Count,
  cacheCreationInputTokens: Count,
});
const Printed = z.object({
  type: z.literal('result'),
  is_error: z.boolean(),
  subtype: z.string().nullish(),
  stop_reason: z.string().nullish(),
  api_error: z.string().nullish(),
  api_error_code: z.string().nullish(),
  api_error_status: z.number().nullish(),
  result: z.string().catch(''),
  structured_output: z.unknown().optional(),
  total_cost_usd: z.number().optional(),
  modelUsage: z.record(z.string(), Tokens).catch({}),
});
type Printed = z.infer<typeof Printed>;

const CAUSES: Record<string, FailureKind> = {
  no_credential: 'no-key',
  usage_limit_reached: 'spend-limit',
  connection_failed: 'unreachable',
  max_output_tokens: 'cut-off',
  error_max_structured_output_retries: 'invalid-reply',
  refusal: 'refusal',
};

/** From `modelUsage`, since `usage` can leave out the last of several attempts. */
function usageOf({ modelUsage, total_cost_usd }: Printed): Usage {
  const usage = { inputTokens: 0, outputTokens: 0, costUsd: total_cost_usd };
  for (const tokens of Object.values(modelUsage)) {
    usage.inputTokens += tokens.inputTokens + tokens.cacheReadInputTokens + tokens.cacheCreationInputTokens;
    usage.outputTokens += tokens.outputTokens;
  }
  return usage;
}

function kindOf({ api_error, api_error_code, api_error_status, subtype, stop_reason, result }: Printed): FailureKind {
  const byWords = kindOfError(api_error_status ?? undefined, `${result} ${api_error_code ?? ''}`);
  // The client files a full context window under `max_output_tokens`.
  if (byWords === 'too-long') return byWords;
  if (subtype === 'error_max_budget_usd' || subtype === 'error_max_turns')
    return stop_reason === 'max_tokens' ? 'cut-off' : (CAUSES[stop_reason ?? ''] ?? 'invalid-reply');
  return CAUSES[api_error ?? ''] ?? CAUSES[subtype ?? ''] ?? CAUSES[stop_reason ?? ''] ?? byWords;
}

export function resultOf<Reply>(
  { stdout, stderr, exitCode }: { stdout: string; stderr: string; exitCode?: number },
  schema: z.ZodType<Reply>,
): ModelResult<Reply> {
  // With `verbose` in its settings the client prints every message, and a wrapper script may print lines first.
  const last = [jsonIn(stdout.slice(stdout.lastIndexOf('\n') + 1))].flat().at(-1);
  const printed = Printed.safeParse(last).data;
  if (!printed) return failure('rejected', { detail: `claude ended without a result. ${stderr}` });
  const usage = usageOf(printed);
  const detail = printed.result.replace(/^API Error: /, '');
  if (printed.is_error || exitCode !== 0) return failure(kindOf(printed), { detail, usage });
  return checkReply(printed.structured_output, schema, usage);
}
