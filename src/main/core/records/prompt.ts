import { number, singleSpaced } from '../../../shared/wording.ts';
import type { Context } from '../context.ts';
import { replayTasks } from '../findings/tasks/replay.ts';
import { findSession } from '../views/sessions.ts';
import { idFrom, standingEvents } from './placing.ts';
import { type Piece, shortened, storyOf } from './prompt-story.ts';
import { taskFor } from './prompt-task.ts';

export const SMALLEST_PART = 8000;
/** Room for a part's own headings and closing line. */
const FRAME = 600;
const HEADING = 120;
const SHORTEST_LATER_PIECE = 160;

/** A message that no part can hold goes on in the next, from a line's or a word's end where there is one. */
function fitted(piece: Piece, room: number): Piece[] {
  if (!piece.isPersons) return [{ ...piece, text: shortened(piece.text, room) }];
  const pieces: Piece[] = [];
  for (let from = 0; from < piece.text.length; ) {
    const most = piece.text
      .slice(from, from + room)
      .replace(/\p{Cs}$/u, (half) => (from + room < piece.text.length ? '' : half));
    const breaks = from + room < piece.text.length ? [most.lastIndexOf('\n'), most.lastIndexOf(' ')] : [];
    const text = most.slice(0, (breaks.find((at) => at > room / 2) ?? most.length) + 1);
    pieces.push({ ...piece, heading: from ? `${piece.heading}, continued` : piece.heading, text });
    from += text.length;
  }
  return pieces;
}

function inParts(pieces: readonly Piece[], room: number): Piece[][] {
  const parts: Piece[][] = [[]];
  let used = 0;
  for (const piece of pieces.flatMap((it) => fitted(it, room - HEADING))) {
    const size = piece.text.length + HEADING;
    if (used + size > room) {
      parts.push([]);
      used = 0;
    }
    parts.at(-1)?.push(piece);
    used += size;
  }
  return parts;
}

/** What came after a part, so that a wish that was met later is not reported. The nearest pieces come first. */
function sequelOf(later: readonly Piece[], room: number): string {
  const shown = later.slice(0, Math.floor(room / SHORTEST_LATER_PIECE));
  const lines = shown.map(({ text, isPersons }) => {
    const words = singleSpaced(shortened(text, Math.floor(room / shown.length) - 10));
    return `${isPersons ? 'Person' : 'Agent'}: ${words}`;
  });
  return [...lines, ...(shown.length < later.length ? ['[…]'] : [])].join('\n');
}

/**
 * The task for a reasoning model. With `mostCharacters` it comes in as many self-contained parts as it takes, each
 * answered alone, and between them they hold every word of the person's. Hand `readToLine` to `checkReply`.
 * `lines` narrows it to a stretch of the transcript.
 */
export function capturePrompt(
  context: Context,
  session: string,
  mostCharacters = Number.POSITIVE_INFINITY,
  lines = { from: 0, to: Number.POSITIVE_INFINITY },
) {
  if (mostCharacters < SMALLEST_PART) throw new Error(`A part needs at least ${number(SMALLEST_PART)} characters.`);
  const events = standingEvents(context, findSession(context, session)).filter(({ line }) => line <= lines.to);
  const story = storyOf(events.filter(({ line }) => line >= lines.from));
  const mark = `=== ${idFrom(JSON.stringify(story)).slice(0, 6)}`;
  const task = taskFor(mark);
  const tasks = replayTasks(events)
    .filter(({ status }) => status !== 'deleted')
    .map(
      ({ status, subject, description }) =>
        `- [${status}] ${subject}${description && `: ${shortened(description, 300)}`}`,
    )
    .join('\n');
  const written = (pieces: Piece[], taskList: string, note = '') =>
    [
      task,
      `# The session${note}`,
      ...[...pieces, { heading: "THE AGENT'S TASKS at the end", text: taskList || 'It kept no task list.' }].map(
        ({ heading, text }) => `${mark} ${heading}\n${text}`,
      ),
      `${mark} END\nNow answer with the JSON alone.`,
    ].join('\n\n');

  const readToLine = events.at(-1)?.line ?? 0;
  const whole = written(story, tasks);
  if (whole.length <= mostCharacters) return { parts: [whole], readToLine };

  const room = mostCharacters - task.length - FRAME;
  const taskList = shortened(tasks, Math.floor(room / 8));
  const sequelRoom = Math.floor(room / 4);
  const groups = inParts(story, room - taskList.length - sequelRoom);
  const parts = groups.map((pieces, nth) => {
    const text = sequelOf(groups.slice(nth + 1).flat(), sequelRoom);
    const sequel = text ? [{ heading: 'WHAT CAME LATER, in brief: judge by it, but take no item from it', text }] : [];
    return written([...pieces, ...sequel], taskList, `, part ${nth + 1} of ${groups.length}`);
  });
  return { parts, readToLine };
}
