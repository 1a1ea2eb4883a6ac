import type { z } from 'zod';

export type ProviderConfig =
  /** Without `baseUrl`, calls go to Anthropic itself. */
  | { kind: 'anthropic'; apiKey: string | undefined; baseUrl?: string }
  /** `baseUrl` is such as `http://localhost:11434/v1`. `contextTokens` is what the server was started with. */
  | { kind: 'openai-compatible'; baseUrl: string; apiKey?: string; contextTokens: number }
  /** Without `path`, the command is looked for where the person's login shell would find it. */
  | { kind: 'claude'; path?: string };

export interface ModelRequest<Reply> {
  /** It must describe the shape of the reply: a local server enforces the schema, but its model never sees it. */
  system: string;
  user: string;
  /** An object at the top, not recursive, and expressible as JSON Schema. */
  schema: z.ZodType<Reply>;
  model: string;
  /** Thinking counts against this too. */
  maxOutputTokens: number;
  /** A provider that repeats a request by itself starts no other once it has spent this. */
  budgetUsd?: number;
  signal: AbortSignal;
  /** For the whole call. Each provider has a default. */
  timeoutMs?: number;
}

export interface Usage {
  /** Cached tokens included. */
  inputTokens: number;
  outputTokens: number;
  /** Only where the provider itself reports a cost. */
  costUsd?: number;
}

export type FailureKind =
  | 'no-key'
  | 'bad-key'
  | 'rate-limit'
  /** A spend limit, an empty balance or a plan's usage limit: trying again soon will not help. */
  | 'spend-limit'
  /** Also any other fault of the server's own. */
  | 'overloaded'
  | 'refusal'
  | 'time-out'
  | 'cut-off'
  | 'invalid-reply'
  /** Refused as too long, or silently truncated. */
  | 'too-long'
  | 'unreachable'
  | 'program-not-found'
  /** The request itself is wrong, as with an unknown model id: it will fail until a setting changes. */
  | 'rejected'
  /** The caller's signal was aborted. */
  | 'cancelled';

export interface ModelFailure {
  ok: false;
  kind: FailureKind;
  /** A plain sentence for the person. */
  reason: string;
  /** How long the provider asked us to wait. */
  retryAfterMs?: number;
  /** What was billed all the same. A call that timed out or was cancelled may have cost more than is known. */
  usage?: Usage;
}

export type ModelResult<Reply> = { ok: true; reply: Reply; usage: Usage } | ModelFailure;

export interface Provider {
  /** Never throws, and leaves trying again to the caller. */
  call<Reply>(request: ModelRequest<Reply>): Promise<ModelResult<Reply>>;
}
