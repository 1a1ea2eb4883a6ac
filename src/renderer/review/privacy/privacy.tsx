import { useState } from 'react';
import { MenuTrigger } from 'react-aria-components';
import type { Forgettable } from '../../../shared/privacy.ts';
import { countOf, ERASING } from '../../../shared/wording.ts';
import { act } from '../../common/actions.ts';
import { useAnswer } from '../../common/ask.ts';
import { Button } from '../../common/button.tsx';
import { showToast } from '../../common/toast.tsx';
import { ProjectMenu } from '../project-filter.tsx';
import { Row, Section } from '../settings/rows.tsx';
import { Confirm, ConfirmForget } from './confirm.tsx';

const exportAll = () =>
  act('data.chooseExport', {}, (saved) => {
    if (saved) showToast({ text: `Exported ${countOf(saved.sessions, 'session')} to ${saved.path}` });
  });

export function Privacy({ sample }: { sample: boolean }) {
  const excluded = useAnswer('folders.excluded', {}).data ?? [];
  const [asking, ask] = useState<Forgettable | 'erase'>();
  const close = () => ask(undefined);
  if (sample) {
    return (
      <Section title="Privacy">
        <Row name="Your data" note="Switch off the sample sessions to exclude, forget, export or erase." />
      </Section>
    );
  }
  return (
    <Section title="Privacy">
      <Row name="Excluded folders" note="Sessions that run in them are never stored, or given to a hook or a model.">
        <Button onPress={() => act('folders.chooseExcluded', {})}>Exclude a folder…</Button>
      </Row>
      {excluded.map(({ folder, stored }) => (
        <Row
          key={folder}
          name={<code>{folder}</code>}
          note={stored > 0 && `Still stored from before: ${countOf(stored, 'session')}.`}
        >
          {stored > 0 && (
            <Button aria-label={`Forget the sessions of ${folder}`} onPress={() => ask({ kind: 'folder', id: folder })}>
              Forget…
            </Button>
          )}
          <Button look="quiet" aria-label={`Include ${folder}`} onPress={() => act('folders.include', { folder })}>
            Include
          </Button>
        </Row>
      ))}
      <Row name="Forget a project" note="Removes its sessions so far, for good. To forget just one, go to Sessions.">
        <MenuTrigger>
          <Button>Forget a project…</Button>
          <ProjectMenu onChoose={(id) => id && ask({ kind: 'project', id })} />
        </MenuTrigger>
      </Row>
      <Row name="All your data" note="An export is one JSON Lines file, with no API key in it.">
        <Button onPress={exportAll}>Export…</Button>
        <Button onPress={() => ask('erase')}>Erase…</Button>
      </Row>
      {asking === 'erase' ? (
        <Confirm
          title="Erase everything?"
          action="Erase and quit"
          onConfirm={() => act('data.erase', {})}
          onClose={close}
        >
          <p>
            Every stored session, your decisions, pins, records, settings and API key are removed. This cannot be
            undone.
          </p>
          <p>{ERASING}</p>
        </Confirm>
      ) : (
        asking && <ConfirmForget target={asking} name={asking.id} onClose={close} />
      )}
    </Section>
  );
}
