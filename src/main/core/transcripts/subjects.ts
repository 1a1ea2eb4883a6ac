import { readCommand } from './checks/command.ts';
import { clipBetweenWords } from './clip.ts';
import { asText, type Input } from './fields.ts';

const COMMAND_LENGTH = 800;
const SUBJECT_LENGTH = 300;

/** A command without the bodies of its here-documents, which are file contents and not commands. */
function withoutHereDocuments(command: string): string {
  if (!command.includes('<<')) return command;
  const kept: string[] = [];
  let terminator: string | undefined;
  let atFirstLine = false;
  for (const line of command.split('\n')) {
    if (terminator === undefined) {
      kept.push(line);
      terminator = /(?<!<)<<-? ?['"]?([A-Za-z_]\w*)/.exec(line)?.[1];
      // The first line of a commit's or pull request's message says what was done.
      atFirstLine = /\b(?:git|gh) /.test(line);
    } else if (line.trim() === terminator) {
      kept.push(line);
      terminator = undefined;
    } else if (atFirstLine) {
      kept.push(line);
      atFirstLine = false;
    }
  }
  return kept.join('\n');
}

/** What a shell call's event keeps of its command, and of what the agent said it was for. */
export function shellSubject(command: string, description = '') {
  const text = clipBetweenWords(withoutHereDocuments(command), COMMAND_LENGTH);
  const purpose = clipBetweenWords(description, SUBJECT_LENGTH) || undefined;
  return { text, purpose, ...readCommand(command, purpose) };
}

/** The text of any other call: the first of these fields that it has. */
export function subjectFrom(input: Input, fields: readonly string[]): string {
  return clipBetweenWords(fields.map((field) => asText(input[field])).find(Boolean) ?? '', SUBJECT_LENGTH);
}
