import type { ReactNode } from 'react';
import type { Overview, Route } from '../../shared/operations.ts';

/** What the shell hands to every view. A view starts afresh with each navigation and each change of project. */
export interface ViewProps {
  route: Route;
  project: string | undefined;
  /** The control that sets `project`, for the views that heed it. */
  projectFilter: ReactNode;
  chooseProject: (project: string | undefined) => void;
  overview: Overview | undefined;
  navigate: (route: Route) => void;
}

export function ViewHeader({ title, children }: { title: string; children?: ReactNode }) {
  return (
    <header className="view-header">
      <h1>{title}</h1>
      {children}
    </header>
  );
}
