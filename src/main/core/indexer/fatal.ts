import { codeOf, messageOf } from '../errors.ts';

/** An error on its way out of a thread or a process, which would else lose its code. */
export type Fatal = { fatal: { message: string; code: string } };

export const fatalOf = (error: unknown): Fatal => ({ fatal: { message: messageOf(error), code: codeOf(error) } });

export const fatalError = ({ fatal: { message, code } }: Fatal): Error => Object.assign(new Error(message), { code });
