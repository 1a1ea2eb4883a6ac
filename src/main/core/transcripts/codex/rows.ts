import { asText, type Input, listOf } from '../fields.ts';

/** The fields that are read from a row's payload, or from the item inside it. Any can be missing. */
export interface Payload {
  type?: string;
  id?: string;
  call_id?: string;
  turn_id?: string;
  turn_attribution?: unknown;
  item?: Payload;
  role?: string;
  content?: unknown;
  message?: unknown;
  text?: unknown;
  phase?: string;
  delivery?: string;
  questions?: unknown;
  name?: string;
  arguments?: unknown;
  input?: unknown;
  action?: Input;
  output?: unknown;
  command?: unknown;
  status?: string;
  exit_code?: unknown;
  aggregated_output?: unknown;
  changes?: Input;
  success?: boolean;
  replacement_history?: Payload[];
  num_turns?: number;
  thread_name?: unknown;
  error?: { message?: unknown };
  cwd?: unknown;
  git?: { branch?: unknown };
  source?: unknown;
  thread_source?: string;
}

export function textsOf(content: unknown): string[] {
  return typeof content === 'string' ? [content] : listOf(content).flatMap((block) => asText(block.text) || []);
}

/** Empty for anything but a JSON object. A model can write arguments that are not JSON. */
export function objectIn(text: unknown): Input {
  try {
    return asText(text).startsWith('{') ? JSON.parse(asText(text)) : {};
  } catch {
    return {};
  }
}
