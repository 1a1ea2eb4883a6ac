import { z } from 'zod';

/** `taken`: a file that Loose Ends did not write is in the way. `unavailable`: it needs the packaged app. */
const SwitchState = z.enum(['on', 'off', 'taken', 'unavailable']);
const Switch = z.object({ state: SwitchState, path: z.string().optional() });
export type Switch = z.infer<typeof Switch>;

/** These are kept by the system and not in our settings, so that what shows is what will happen. */
export const installationOperations = {
  'installation.status': { input: z.object({}), output: z.object({ login: Switch, command: Switch }) },
  'installation.set': { input: z.object({ name: z.enum(['login', 'command']), isOn: z.boolean() }), output: z.void() },
} as const;
