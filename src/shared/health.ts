import { z } from 'zod';

export const IndexReport = z.object({
  sessions: z.int(),
  /** Files and folders that could not be read. */
  skipped: z.array(z.object({ path: z.string(), reason: z.string() })),
  /** Transcripts that were read, less some lines. */
  badLines: z.array(z.object({ path: z.string(), count: z.int(), firstLine: z.int() })),
});
export type IndexReport = z.infer<typeof IndexReport>;

export const Health = IndexReport.extend({
  dataFolder: z.string(),
  sources: z.array(
    z.object({
      agent: z.string(),
      folder: z.string(),
      /** False for the agent's own folder, which cannot be removed in Settings. */
      added: z.boolean(),
      exists: z.boolean(),
      transcripts: z.int(),
    }),
  ),
  /** Sessions that live on in the index although the client deleted their transcripts. */
  outlived: z.int(),
  running: z.int(),
  /** Sessions that are not read, by the person's choice. */
  excluded: z.int(),
  forgotten: z.int(),
  /** Anything else the person should know, such as a store that was repaired. */
  notices: z.array(z.string()),
});
export type Health = z.infer<typeof Health>;

export const Progress = z.object({ done: z.int(), total: z.int() });
export type Progress = z.infer<typeof Progress>;
