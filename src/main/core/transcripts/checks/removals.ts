import { readsOneFile } from '../call-kinds.ts';
import type { CallEvent } from '../events.ts';
import { fileName } from '../file-name.ts';
import type { Effect, Move } from './check.ts';
import { isShown } from './effects.ts';
import { isDisposable, isTest, mayBeBuilt, stackOfSource } from './sources.ts';

const SOURCE_FOLDER = /(?:^|[\\/])(?:src|lib|app|pkg|cmd|internal|packages|components|sources|tests?|spec)[\\/]/i;
const DATA = /\.(?:json|ya?ml|toml|xml|html)$/i;
const PROBE = /(?<![a-z])(?:debug|dbg|probe|scratch|tmp|temp|repro|check|verify|try|zz+)(?![a-z])/i;

/** Tells a source file that was removed from one that the agent made to try something out. Files go by their names. */
export class Removals {
  /** How the session first came upon each. */
  readonly #met = new Map<string, 'made' | 'found'>();

  note(call: CallEvent): void {
    if (call.action === 'edit' || readsOneFile(call)) this.#meet(call.text, call.tool === 'Write' ? 'made' : 'found');
    for (const { file } of call.writes ?? [])
      this.#meet(file, /\b(?:g?sed|perl|git) /.test(call.text) ? 'found' : 'made');
  }

  tookSource({ name = '', tracked, forced }: Move, effect: Effect): 'yes' | 'maybe' | 'no' {
    if (isDisposable(name)) return 'no';
    const met = this.#met.get(fileName(name));
    const isAmongSource = SOURCE_FOLDER.test(name);
    const isProbe = met === 'made' && (!isAmongSource || PROBE.test(fileName(name)));
    if (effect === 'none' || (!tracked && (isProbe || (DATA.test(name) && !isAmongSource)))) return 'no';
    // With `-f` there may have been no such file, and the tests that are left still pass without another.
    const wasThere = met ? met === 'found' : isAmongSource && !forced && !mayBeBuilt(name);
    const isCode = !!stackOfSource(name) && !DATA.test(name) && !/[*?{]/.test(name) && !isTest(name);
    return isShown(effect) && wasThere && isCode && !PROBE.test(fileName(name)) ? 'yes' : 'maybe';
  }

  #meet(path: string, how: 'made' | 'found'): void {
    if (!this.#met.has(fileName(path))) this.#met.set(fileName(path), how);
  }
}
