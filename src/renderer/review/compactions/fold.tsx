import { ChevronRight } from 'lucide-react';
import type { ReactNode } from 'react';
import { Button, Disclosure, DisclosurePanel, type DisclosureProps } from 'react-aria-components';
import './fold.css';

type Props = Omit<DisclosureProps, 'children'> & { title: ReactNode; children: ReactNode };

export function Fold({ title, children, ...state }: Props) {
  return (
    <Disclosure className="fold" {...state}>
      <Button slot="trigger" className="fold-title">
        <ChevronRight />
        {title}
      </Button>
      <DisclosurePanel className="selectable">{children}</DisclosurePanel>
    </Disclosure>
  );
}
