// The bin runs this in place of the command line, and turns every failure into a silent exit 0.
import { answerHook } from '../core/hooks/answer-hook.ts';

/** Ahead of the client's own timeout, which it would show to the person. */
const DEADLINE_MS = 12_000;

setTimeout(() => process.exit(0), DEADLINE_MS).unref();

async function main(): Promise<void> {
  let payload = '';
  for await (const chunk of process.stdin.setEncoding('utf8')) payload += chunk;
  const options = { env: process.env, workerScript: new URL('./worker.cjs', import.meta.url) };
  const output = await answerHook(JSON.parse(payload.trim()), options);
  if (output) process.stdout.write(output);
}

void main();
