export const isMac = navigator.platform.startsWith('Mac');

/** The caps to show for a key such as `mod+z`. */
export function capsOf(key: string): string[] {
  const names: Record<string, string> = {
    mod: isMac ? '⌘' : 'Ctrl',
    arrowup: '↑',
    arrowdown: '↓',
    arrowleft: '←',
    arrowright: '→',
    backspace: '⌫',
    escape: 'Esc',
  };
  return key.split('+').map((part) => names[part] ?? part.charAt(0).toUpperCase() + part.slice(1));
}
