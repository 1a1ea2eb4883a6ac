import { Plus, X } from 'lucide-react';
import { useState } from 'react';
import type { Health } from '../../../shared/health.ts';
import { countOf, number } from '../../../shared/wording.ts';
import { act } from '../../common/actions.ts';
import { Button } from '../../common/button.tsx';
import { Row, Section } from './rows.tsx';

const FIRST_FEW = 5;

export function Sources({ health, onRemove }: { health: Health; onRemove: (folder: string) => void }) {
  // Few people use every agent.
  const anyFound = health.sources.some(({ exists }) => exists);
  return (
    <Section title="Source folders">
      {health.sources.map(({ agent, folder, added, exists, transcripts }) => (
        <Row
          key={`${agent} ${folder}`}
          name={<code>{folder}</code>}
          note={exists ? `${agent} · ${countOf(transcripts, 'transcript')}` : agent}
        >
          {exists || (!added && anyFound) ? (
            <span className="tag">{exists ? 'Found' : 'Not in use'}</span>
          ) : (
            <span className="tag warning">Missing</span>
          )}
          {added && (
            <Button
              look="quiet"
              icon={X}
              tip="Remove"
              aria-label={`Remove ${folder}`}
              onPress={() => onRemove(folder)}
            />
          )}
        </Row>
      ))}
      <Row name="Another folder" note="A second folder of Claude Code or Codex, or one inside WSL.">
        <Button icon={Plus} onPress={() => act('sources.add', {})}>
          Add a folder…
        </Button>
      </Row>
    </Section>
  );
}

export function Problems({ health: { skipped, badLines, notices } }: { health: Health }) {
  const [showAll, setShowAll] = useState(false);
  const files = [
    ...skipped,
    ...badLines.map(({ path, count, firstLine }) => ({
      path,
      reason: `${countOf(count, 'line')} could not be read, starting at line ${number(firstLine)}. The rest was read.`,
    })),
  ];
  return (
    <>
      {notices.length > 0 && (
        <Section title="Notices">
          {notices.map((notice) => (
            <Row key={notice} name={notice} />
          ))}
        </Section>
      )}
      {files.length > 0 && (
        <Section title="Skipped">
          {files.slice(0, showAll ? undefined : FIRST_FEW).map(({ path, reason }) => (
            <Row key={`${path} ${reason}`} name={<code>{path}</code>} note={reason} />
          ))}
          {!showAll && files.length > FIRST_FEW && (
            <Button look="quiet" className="strip" onPress={() => setShowAll(true)}>
              Show all {number(files.length)}
            </Button>
          )}
        </Section>
      )}
    </>
  );
}

export function IndexFacts({
  health: { sessions, running, outlived, excluded, forgotten, skipped, badLines, dataFolder },
}: {
  health: Health;
}) {
  const facts = [
    `${countOf(sessions, 'session')}, ${number(running)} running.`,
    outlived > 0 && `${number(outlived)} kept here after the transcript was deleted.`,
    excluded > 0 && `${number(excluded)} excluded.`,
    forgotten > 0 && `${number(forgotten)} forgotten.`,
    skipped.length + badLines.length === 0 && 'Nothing was skipped.',
  ];
  return (
    <>
      <Row name="Index" note={facts.filter(Boolean).join(' ')} />
      <Row name="Data folder" note={<code>{dataFolder}</code>} />
    </>
  );
}
