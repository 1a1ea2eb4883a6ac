import { z } from 'zod';
import { ModelSettings } from './models.ts';

export const Settings = z.object({
  /** Further folders laid out like an agent's own, such as `~/.claude` or `~/.codex`. */
  sourceFolders: z.array(z.string().min(1)),
  notifications: z.boolean(),
  mutedProjects: z.array(z.string().min(1)),
  /** An Electron accelerator that opens the popover; empty for none. */
  shortcut: z.string(),
  theme: z.enum(['system', 'light', 'dark']),
  models: ModelSettings,
  /** The path of the `claude` command, where the login shell does not know it. No page can set it. */
  claudeCommand: z.string().trim(),
});
export type Settings = z.infer<typeof Settings>;
