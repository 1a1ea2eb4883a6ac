import type { LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import { Button as AriaButton, type ButtonProps, Tooltip, TooltipTrigger } from 'react-aria-components';
import { capsOf } from './key-caps.ts';

export function Caps({ caps }: { caps: string[] }) {
  return (
    <span className="caps">
      {caps.map((cap) => (
        <kbd key={cap}>{cap}</kbd>
      ))}
    </span>
  );
}

/** Left out of the accessible name, so that a button is called the same with or without its hint. */
function Hint({ hint }: { hint: string }) {
  return (
    <span className="hint" aria-hidden>
      <Caps caps={capsOf(hint)} />
    </span>
  );
}

interface Props extends Omit<ButtonProps, 'children' | 'className'> {
  look?: 'plain' | 'primary' | 'quiet';
  icon?: LucideIcon;
  /** The key that does the same. It shows in the tooltip if there is one. */
  hint?: string | undefined;
  /** A tooltip, and the name of a button that has only an icon. */
  tip?: string;
  className?: string;
  children?: ReactNode;
}

export function Button({ look = 'plain', icon: Icon, hint, tip, className = '', children, ...rest }: Props) {
  const button = (
    <AriaButton
      className={`button ${look} ${children ? '' : 'square'} ${className}`}
      aria-label={children ? undefined : tip}
      {...rest}
    >
      {Icon && <Icon />}
      {children}
      {hint && !tip && <Hint hint={hint} />}
    </AriaButton>
  );
  if (!tip) return button;
  return (
    <TooltipTrigger delay={600} closeDelay={0}>
      {button}
      <Tooltip className="tooltip" offset={6} containerPadding={6}>
        {tip}
        {hint && <Hint hint={hint} />}
      </Tooltip>
    </TooltipTrigger>
  );
}
