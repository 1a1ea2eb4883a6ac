import { existsSync } from 'node:fs';
import type { Context } from '../context.ts';
import { findSession } from '../views/sessions.ts';
import { composeHandoff } from './compose/compose.ts';
import { type Asked, saveHandoff } from './save.ts';
import { FILE_NAME, targetOf } from './target.ts';

/** Saves a session's handoff where it belongs. */
export async function exportHandoff(context: Context, input: Asked) {
  const row = findSession(context, input.session);
  const path = targetOf(context, row);
  if (input.format === 'block' && !existsSync(path)) {
    throw new Error(`There is no ${FILE_NAME} for the block to go into. Save the page first, or copy the block.`);
  }
  const text = input.text ?? (await composeHandoff(context, row.id, input.format)).text;
  return saveHandoff(context.store.state, { ...input, session: row.id, text, path });
}
