import { X } from 'lucide-react';
import { type KeyboardEvent, useState } from 'react';
import { VisuallyHidden } from 'react-aria-components';
import { Button, Caps } from '../../common/button.tsx';
import { isMac } from '../../common/key-caps.ts';
import { Row } from './rows.tsx';

const PUNCTUATION: Record<string, string> = {
  Backquote: '`',
  Minus: '-',
  Equal: '=',
  BracketLeft: '[',
  BracketRight: ']',
  Backslash: '\\',
  Semicolon: ';',
  Quote: "'",
  Comma: ',',
  Period: '.',
  Slash: '/',
};
const NAMED = /^(?:Key|Digit|Arrow)(\w+)$|^(F\d+|Space|Enter|Home|End|PageUp|PageDown|Insert|Delete|Backspace)$/;

const CAPS: Record<string, string> = isMac
  ? { CommandOrControl: '⌘', CmdOrCtrl: '⌘', Command: '⌘', Control: '⌃', Alt: '⌥', Shift: '⇧' }
  : { CommandOrControl: 'Ctrl', CmdOrCtrl: 'Ctrl', Control: 'Ctrl' };

/** Electron's name for what was pressed, or null if it would take an ordinary key away from every other app. */
function acceleratorOf({ key, code, ctrlKey, altKey, shiftKey, metaKey }: KeyboardEvent): string | null {
  const named = NAMED.exec(code);
  const name = /^[a-z]$/i.test(key) ? key.toUpperCase() : (named?.[1] ?? named?.[2] ?? PUNCTUATION[code]);
  if (!name || !(ctrlKey || altKey || metaKey || /^F\d/.test(name))) return null;
  const meta = isMac ? 'Command' : 'Super';
  return [metaKey && meta, ctrlKey && 'Control', altKey && 'Alt', shiftKey && 'Shift', name].filter(Boolean).join('+');
}

export function Shortcut({
  shortcut,
  works,
  onChange,
}: {
  shortcut: string;
  works: boolean;
  onChange: (shortcut: string) => void;
}) {
  const [isRecording, setRecording] = useState(false);

  function record(event: KeyboardEvent) {
    if (!isRecording || event.key === 'Tab') return;
    event.preventDefault();
    event.stopPropagation();
    const pressed = acceleratorOf(event);
    if (pressed) onChange(pressed);
    if (pressed || event.key === 'Escape') setRecording(false);
  }

  let note = <>Opens the popover from any app.</>;
  if (isRecording) note = <>Hold {isMac ? '⌘, ⌃ or ⌥' : 'Ctrl, Alt or Super'} and press a key. Esc cancels.</>;
  else if (shortcut && !works) {
    note = (
      <span className="danger" role="alert">
        The system refused this shortcut. Another app may be using it.
      </span>
    );
  }
  const shown = shortcut ? <Caps caps={shortcut.split('+').map((part) => CAPS[part] ?? part)} /> : 'None';

  return (
    <Row name="Global shortcut" note={note}>
      <div onKeyDownCapture={record} data-owns-keys={isRecording || undefined}>
        <Button
          className={isRecording ? 'accent' : ''}
          onPress={() => setRecording(!isRecording)}
          onBlur={() => setRecording(false)}
        >
          <VisuallyHidden elementType="span">Record shortcut:</VisuallyHidden>
          {isRecording ? 'Press keys…' : shown}
        </Button>
      </div>
      {shortcut && <Button look="quiet" icon={X} tip="Remove shortcut" onPress={() => onChange('')} />}
    </Row>
  );
}
