import { Copy, Eye, PencilLine, Save } from 'lucide-react';
import { type ReactNode, useEffect, useEffectEvent, useState } from 'react';
import type { Clash } from '../../../shared/handoff-operations.ts';
import type { Evidence, Handoff } from '../../../shared/handoffs.ts';
import { act, offerUndo } from '../../common/actions.ts';
import { useAnswer } from '../../common/ask.ts';
import { Button } from '../../common/button.tsx';
import { once, useKeys } from '../../common/keys.ts';
import { showToast } from '../../common/toast.tsx';
import { DetailScroll } from '../detail-scroll.tsx';
import { focusList } from '../long-list.tsx';
import { useDraft } from './drafts.ts';
import { Preview } from './preview.tsx';
import { ReplaceDialog } from './replace-dialog.tsx';
import { Source } from './source.tsx';
import { Status } from './status.tsx';

interface Props {
  handoff: Handoff;
  formatChoice: ReactNode;
  /** An export from the tray met someone's text, and came here to ask. */
  takeExport: () => boolean;
}

/** The fields that still read as they were composed. */
function stillUnfilled(text: string, { text: composed, unfilled }: Handoff): string[] {
  const lineOf = (within: string, field: string) => within.split('\n').find((line) => line.startsWith(`- ${field}:`));
  return unfilled.filter((field) => lineOf(text, field) === lineOf(composed, field));
}

/** Without the stamp, which a save itself changes. */
const fromTranscript = ({ text, evidence }: Handoff) =>
  text
    .split('\n')
    .filter((_, at) => evidence[at])
    .join('\n');

/** One handoff: read it, edit it, copy it or save it. */
export function Sheet({ handoff, formatChoice, takeExport }: Props) {
  const { session, format } = handoff;
  const { draft, setDraft, keep } = useDraft(handoff);
  /** What the editor opened on. The text must not move under the cursor, even before the first key. */
  const [opened, setOpened] = useState<Handoff>();
  const [source, setSource] = useState<{ line: string; evidence: Evidence }>();
  const [asking, setAsking] = useState<{ clash: Clash; text: string }>();
  const base = draft?.base ?? opened ?? handoff;
  const text = draft?.text ?? base.text;
  const unfilled = stillUnfilled(text, base);
  const { data: check, isPlaceholderData } = useAnswer('handoffs.check', { format, text }, { keep: true });
  const isSample = useAnswer('app.status', {}).data?.sample;
  const isFaulty = !!check?.faults.length;

  useEffect(() => {
    if (check && !isPlaceholderData && !check.hasSecret && isSample === false) keep();
  });

  const copy = () => act('handoffs.copy', { format, text }, () => showToast({ text: 'Handoff copied' }));
  const save = (words = text, replacing = draft?.savedAs) =>
    act('handoffs.save', { session, format, text: words, edited: !!draft, replacing }, (outcome) => {
      setAsking(outcome.saved ? undefined : { clash: outcome, text: words });
      if (!outcome.saved) return;
      setDraft((current) => current && { ...current, savedAs: outcome.version });
      showToast({ text: `Saved ${outcome.path}` });
    });
  const toggleEditor = () => setOpened(opened ? undefined : base);
  const discard = () => {
    setDraft(() => null);
    setOpened(undefined);
    offerUndo('Edits discarded', async () => {
      setDraft(() => draft);
      showToast(null);
    });
  };

  const onOpen = useEffectEvent(() => takeExport() && save());
  useEffect(() => void onOpen(), []);
  useKeys({
    e: once(toggleEditor),
    c: once(copy),
    'mod+s': once(save),
    escape: () => (source ? setSource(undefined) : false),
  });

  return (
    <>
      <div className="detail-bar handoff-bar">
        {formatChoice}
        <Button
          look="quiet"
          className="push"
          icon={opened ? Eye : PencilLine}
          tip={opened ? 'Show the preview' : 'Edit the text'}
          hint={opened ? 'escape' : 'e'}
          onPress={toggleEditor}
        >
          {opened ? 'Preview' : 'Edit'}
        </Button>
        <Button icon={Copy} tip="Copy the text" hint="c" isDisabled={isFaulty} onPress={copy}>
          Copy
        </Button>
        <Button
          look="primary"
          icon={Save}
          tip="Save in the worktree’s HANDOFF.md"
          hint="mod+s"
          isDisabled={isFaulty}
          onPress={() => save()}
        >
          Save
        </Button>
      </div>
      {draft && (
        <div className="session-bar">
          <span className="muted">
            {fromTranscript(base) === fromTranscript(handoff)
              ? 'Edited by you.'
              : 'The session has moved on. Your edits are kept.'}
          </span>
          <Button look="quiet" className="small push accent" onPress={discard}>
            Discard edits
          </Button>
        </div>
      )}
      {opened ? (
        <textarea
          className="handoff-editor"
          aria-label="Handoff text"
          // biome-ignore lint/a11y/noAutofocus: it appears because the person asked to edit
          autoFocus
          spellCheck={false}
          value={text}
          onChange={({ target: { value } }) =>
            setDraft(() => (value === base.text ? null : { ...draft, base, text: value }))
          }
          onKeyDown={({ key, ctrlKey, metaKey }) => {
            if (key === 'Escape') {
              toggleEditor();
              focusList();
            } else if (key === 's' && (ctrlKey || metaKey)) save();
          }}
        />
      ) : (
        <DetailScroll label="Handoff">
          <Preview
            text={text}
            sources={[base, handoff]}
            unfilled={unfilled}
            chosen={source?.line}
            onChoose={(line, evidence) => setSource(line === source?.line ? undefined : { line, evidence })}
          />
        </DetailScroll>
      )}
      {source && (
        <Source
          evidence={source.evidence}
          isEarlier={source.evidence.session !== session}
          onClose={() => setSource(undefined)}
        />
      )}
      {check && <Status check={check} unfilled={unfilled} cut={base.cut} />}
      {asking && (
        <ReplaceDialog
          clash={asking.clash}
          onReplace={() => save(asking.text, asking.clash.version)}
          onCancel={() => setAsking(undefined)}
        />
      )}
    </>
  );
}
