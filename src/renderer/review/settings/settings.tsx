import { BellOff } from 'lucide-react';
import { MenuTrigger } from 'react-aria-components';
import type { Output } from '../../../shared/operations.ts';
import type { Settings as Values } from '../../../shared/settings.ts';
import { act } from '../../common/actions.ts';
import { useAnswer } from '../../common/ask.ts';
import { Button } from '../../common/button.tsx';
import { Loaded } from '../../common/states.tsx';
import { Privacy } from '../privacy/privacy.tsx';
import { ProjectMenu, useProjectName } from '../project-filter.tsx';
import { Segments } from '../segments.tsx';
import { ViewHeader } from '../view.tsx';
import { IndexFacts, Problems, Sources } from './health.tsx';
import { Installation } from './installation.tsx';
import { Models } from './models.tsx';
import { Plugin } from './plugin.tsx';
import { Row, Section, SwitchRow } from './rows.tsx';
import { Shortcut } from './shortcut.tsx';

const THEMES: Record<Values['theme'], string> = { system: 'System', light: 'Light', dark: 'Dark' };

const update = (change: Partial<Values>) => act('settings.update', change);

function Notifications({ values: { notifications, mutedProjects } }: { values: Values }) {
  const nameOf = useProjectName();
  return (
    <Section title="Notifications">
      <SwitchRow
        name="Notify when a session ends"
        note="Once, and only if it leaves something open."
        isOn={notifications}
        onChange={(isOn) => update({ notifications: isOn })}
      />
      <Row name="Muted projects" note="Their items still show, but never notify you.">
        <MenuTrigger>
          <Button icon={BellOff}>Mute a project…</Button>
          <ProjectMenu
            without={mutedProjects}
            onChoose={(path) => path && update({ mutedProjects: [...mutedProjects, path] })}
          />
        </MenuTrigger>
      </Row>
      {mutedProjects.map((path) => (
        <Row key={path} name={nameOf(path)} note={<code>{path}</code>}>
          <Button
            look="quiet"
            aria-label={`Unmute ${nameOf(path)}`}
            onPress={() => update({ mutedProjects: mutedProjects.filter((muted) => muted !== path) })}
          >
            Unmute
          </Button>
        </Row>
      ))}
    </Section>
  );
}

function General({ values, status }: { values: Values; status: Output<'app.status'> }) {
  return (
    <Section title="General">
      <Row name="Theme">
        <Segments
          label="Theme"
          choices={['system', 'light', 'dark']}
          chosen={values.theme}
          onChange={(theme) => update({ theme })}
        >
          {(theme) => THEMES[theme]}
        </Segments>
      </Row>
      <Shortcut shortcut={values.shortcut} works={status.shortcutWorks} onChange={(shortcut) => update({ shortcut })} />
      <Installation />
      <SwitchRow
        name="Sample sessions"
        note="Show made-up sessions in place of yours. They are kept apart from your data."
        isOn={status.sample}
        onChange={(sample) => act('app.showSample', { sample })}
      />
    </Section>
  );
}

export function Settings() {
  const settings = useAnswer('settings.get', {});
  const health = useAnswer('health', {});
  const status = useAnswer('app.status', {}).data;
  const removeFolder = (folder: string) =>
    update({ sourceFolders: settings.data?.sourceFolders.filter((added) => added !== folder) });
  return (
    <div className="view">
      <ViewHeader title="Settings" />
      <div className="settings">
        <Loaded answer={health} what="the source folders">
          {(loaded) => (
            <>
              <Problems health={loaded} />
              <Sources health={loaded} onRemove={removeFolder} />
            </>
          )}
        </Loaded>
        <Plugin />
        <Loaded answer={settings} what="settings">
          {(values) => (
            <>
              {status && <Models models={values.models} sample={status.sample} />}
              <Notifications values={values} />
              {status && <General values={values} status={status} />}
            </>
          )}
        </Loaded>
        {status && <Privacy sample={status.sample} />}
        <Section title="About">
          {health.data && <IndexFacts health={health.data} />}
          <Row name="Loose Ends" note={`Version ${status?.version}`}>
            <Button onPress={() => act('app.quit', {})}>Quit Loose Ends</Button>
          </Row>
        </Section>
      </div>
    </div>
  );
}
