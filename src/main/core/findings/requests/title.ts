import { capitalised, plainText, withoutFolders } from '../text/plain.ts';
import { clipWords } from '../text/words.ts';
import type { Request } from './request.ts';
import { unwrapped } from './wishes.ts';

export function requestTitle({ event, wish }: Request, end: number): string {
  const said = withoutFolders(plainText(event.text.slice(wish.start, end)));
  return clipWords(capitalised(unwrapped(said) || said), 19);
}
