import type { Handlers } from '../../../shared/operations.ts';
import type { pluginOperations } from '../../../shared/plugin.ts';
import type { Context } from '../context.ts';
import { removeWaiting, waitingFor } from '../store/outbox.ts';

// A warm read must load none of these.
const install = () => import('./install.ts');
const sending = () => import('./sending.ts');

export function pluginHandlers(context: Context) {
  const { store, sources, sample } = context;
  const config = () => sources().find(({ agent, added }) => agent === 'claude' && !added)?.folder ?? '';
  const status = async () => (await import('./status.ts')).pluginStatus(config(), store.folder);

  return {
    'plugin.status': status,
    async 'plugin.install'() {
      if (sample) throw new Error('Switch off the sample sessions first.');
      const { thisProduct } = await import('./product.ts');
      (await install()).installPlugin(config(), store.folder, thisProduct());
      return status();
    },
    async 'plugin.uninstall'() {
      (await install()).uninstallPlugin(config());
      return status();
    },
    'answers.box': async ({ id }) => (await sending()).answerBox(context, id),
    'answers.send': async (input) => (await sending()).sendAnswer(context, input),
    'compactions.sendPutBack': async (input) => (await sending()).sendPutBack(context, input),
    'outbox.list': () => waitingFor(store.state),
    'outbox.takeBack'({ session, items, isAnswer }) {
      const taken = items.filter((item) => removeWaiting(store.state, session, item, isAnswer));
      if (taken.length === 0) throw new Error('It is no longer waiting: the session may have it already.');
    },
  } satisfies Handlers<keyof typeof pluginOperations>;
}
