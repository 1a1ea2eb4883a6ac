import type { Switch } from '../../../shared/installation.ts';
import { act } from '../../common/actions.ts';
import { useAnswer } from '../../common/ask.ts';
import { Row, SwitchRow } from './rows.tsx';

const NAMES = { login: 'Start at login', command: 'The loose-ends command' };

function SystemRow({ name, now, note }: { name: keyof typeof NAMES; now: Switch; note: string }) {
  if (now.state === 'unavailable') return null;
  if (now.state === 'taken')
    return <Row name={NAMES[name]} note={`${now.path} was not written by Loose Ends, so it is left alone.`} />;
  return (
    <SwitchRow
      name={NAMES[name]}
      note={note}
      isOn={now.state === 'on'}
      onChange={(isOn) => act('installation.set', { name, isOn })}
    />
  );
}

export function Installation() {
  const { data } = useAnswer('installation.status', {});
  if (!data) return null;
  const { login, command } = data;
  return (
    <>
      <SystemRow name="login" now={login} note="In the tray, with no window." />
      <SystemRow
        name="command"
        now={command}
        note={
          command.state === 'on'
            ? `Installed as ${command.path}. If your terminal cannot find it, add its folder to PATH.`
            : `Use Loose Ends in a terminal, with no need for Node.js. This adds ${command.path}.`
        }
      />
    </>
  );
}
