import type { Candidate } from '../finder.ts';

export interface Stated extends Candidate {
  /**
   * A `rule` is meant to last. A `choice` settles a detail of the work in hand ("in euros only"), and matters only if
   * the next summary leaves it out. A `retraction` takes a rule back, and a `permission` allows what one forbade.
   */
  act: 'rule' | 'choice' | 'retraction' | 'permission';
  /** What it is about (see `subjectOf`), separated by spaces. What it rules out has a minus sign before it. */
  subject: string;
  title: string;
}
