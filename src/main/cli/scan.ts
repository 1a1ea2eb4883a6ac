import { basename } from 'node:path';
import { countOf } from '../../shared/wording.ts';
import { messageOf } from '../core/errors.ts';
import { scan as scanFile } from '../core/scan.ts';
import { itemLine } from './lines.ts';
import { bold, dim, type Format, print, printJson, warn } from './output.ts';

export async function scan(paths: string[], options: Format): Promise<void> {
  for (const path of paths) {
    try {
      const result = await scanFile(path);
      print(options, result, () => [
        bold(result.session),
        ...result.items.map((item) => `${itemLine(item)} ${dim(`line ${item.line}`)}`),
        ...(result.items.length === 0 ? ['  No items.'] : []),
      ]);
      if (result.badLines > 0) warn(`Skipped ${countOf(result.badLines, 'line')} of ${path} that could not be read.`);
    } catch (error) {
      // Scripts pair lines with files by position.
      if (options.json) printJson({ session: basename(path, '.jsonl'), items: [], error: messageOf(error) });
      warn(messageOf(error));
      process.exitCode = 1;
    }
  }
}
