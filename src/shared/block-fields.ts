/** Apart from the schemas, so that the command line can know them without loading zod. */
export const REQUIRED_FIELDS = [
  'objective',
  'completed',
  'in-progress',
  'next-step',
  'files-changed',
  'tests-run',
  'forbidden-surface',
  'rollback',
] as const;
