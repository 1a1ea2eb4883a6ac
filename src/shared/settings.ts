import { z } from 'zod';

export const Settings = z.object({
  /** Further folders laid out like `~/.claude`. */
  claudeFolders: z.array(z.string().min(1)),
  notifications: z.boolean(),
  mutedProjects: z.array(z.string().min(1)),
  /** An Electron accelerator that opens the popover; empty for none. */
  shortcut: z.string(),
  theme: z.enum(['system', 'light', 'dark']),
});
export type Settings = z.infer<typeof Settings>;
