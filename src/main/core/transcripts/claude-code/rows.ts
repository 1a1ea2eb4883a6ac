import { asText } from '../fields.ts';

/** The parts of Claude Code's rows that we read. Any of them may be missing; see docs/claude-code.md. */

export interface Block {
  type?: string;
  text?: string;
  id?: string;
  name?: string;
  input?: Record<string, unknown>;
  tool_use_id?: string;
  is_error?: boolean;
  content?: Content;
}

export type Content = string | Block[];

export interface Row {
  type?: string;
  subtype?: string;
  uuid?: string;
  parentUuid?: string | null;
  timestamp?: string;
  cwd?: string;
  gitBranch?: string;
  version?: string;
  entrypoint?: string;
  isSidechain?: boolean;
  isMeta?: boolean;
  isCompactSummary?: boolean;
  isApiErrorMessage?: boolean;
  origin?: { kind?: string };
  promptSource?: string;
  planContent?: string;
  message?: { model?: string; stop_reason?: string | null; content?: Content };
  content?: Content;
  operation?: string;
  attachment?: {
    type?: string;
    content?: unknown;
    prompt?: Content;
    commandMode?: string;
    isMeta?: boolean;
    origin?: { kind?: string };
  };
  compactMetadata?: { trigger?: string; preservedMessages?: { uuids?: string[] } };
  customTitle?: string;
  aiTitle?: string;
  prUrl?: string;
  userFeedback?: string;
  toolDenialKind?: string;
  toolCallEnded?: string;
  toolUseResult?: {
    answers?: Record<string, unknown>;
    annotations?: Record<string, { notes?: unknown }>;
    task?: { id?: unknown };
    tasks?: unknown;
    status?: string;
    agentId?: unknown;
    toolStats?: { editFileCount?: unknown };
    backgroundTaskId?: string;
    stdout?: unknown;
    interrupted?: boolean;
  };
}

export function blocksOf(content: Content | undefined): Block[] {
  return typeof content === 'string' ? [{ type: 'text', text: content }] : (content ?? []);
}

export function textsOf(content: Content | undefined): string[] {
  return blocksOf(content).flatMap((block) => (block.type === 'text' ? [asText(block.text)] : []));
}
