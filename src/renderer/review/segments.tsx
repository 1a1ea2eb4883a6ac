import type { ReactNode } from 'react';
import { ToggleButton, ToggleButtonGroup } from 'react-aria-components';

interface Props<Choice> {
  label: string;
  choices: Choice[];
  chosen: Choice;
  onChange: (choice: Choice) => void;
  children: (choice: Choice) => ReactNode;
}

/** One of a few choices, side by side. */
export function Segments<Choice extends string>({ label, choices, chosen, onChange, children }: Props<Choice>) {
  return (
    <ToggleButtonGroup
      className="segments"
      aria-label={label}
      selectedKeys={[chosen]}
      disallowEmptySelection
      onSelectionChange={([choice]) => onChange(choice as Choice)}
    >
      {choices.map((choice) => (
        <ToggleButton key={choice} id={choice} className="segment">
          {children(choice)}
        </ToggleButton>
      ))}
    </ToggleButtonGroup>
  );
}
