import { PLUGIN_HOOKS, PLUGIN_STATES } from '../../../shared/wording.ts';
import { act } from '../../common/actions.ts';
import { takeBack } from '../../common/answer.tsx';
import { useAnswer } from '../../common/ask.ts';
import { Button } from '../../common/button.tsx';
import { Loaded } from '../../common/states.tsx';
import { showToast } from '../../common/toast.tsx';
import { Row, Section } from './rows.tsx';

const install = () =>
  act('plugin.install', {}, () => showToast({ text: 'Installed. It loads when Claude Code next starts.' }));
const uninstall = () =>
  act('plugin.uninstall', {}, () => showToast({ text: 'Removed. Restart any session that is running.' }));

export function Plugin() {
  const status = useAnswer('plugin.status', {});
  const waiting = useAnswer('outbox.list', {}).data ?? [];
  return (
    <Section title="Claude Code plugin">
      <Loaded answer={status} what="the plugin's status">
        {({ state, problem, folder }) => (
          <Row
            name={PLUGIN_STATES[state]}
            note={
              problem ?? (
                <>
                  One folder, <code>{folder}</code>. Claude Code’s settings stay as they are.
                </>
              )
            }
          >
            {state !== 'working' && (
              <Button look="primary" onPress={install}>
                {state === 'missing' ? 'Install' : 'Install again'}
              </Button>
            )}
            {state !== 'missing' && <Button onPress={uninstall}>Uninstall</Button>}
          </Row>
        )}
      </Loaded>
      <Row
        name="What it gives Claude"
        note={PLUGIN_HOOKS.map(([when, what]) => (
          <div key={when}>
            {when}: {what}.
          </div>
        ))}
      />
      {waiting.map((outgoing) => (
        <Row
          key={`${outgoing.session} ${outgoing.item} ${outgoing.createdAt}`}
          name={outgoing.answer ?? outgoing.quote}
          note={
            outgoing.answer ? `Waiting to answer “${outgoing.context ?? outgoing.quote}”` : 'Waiting to be put back'
          }
        >
          <Button look="quiet" onPress={() => takeBack(outgoing)}>
            Take back
          </Button>
        </Row>
      ))}
    </Section>
  );
}
