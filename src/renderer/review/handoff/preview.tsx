import { TextQuote } from 'lucide-react';
import { Fragment } from 'react';
import { Button as AriaButton } from 'react-aria-components';
import type { Evidence, Handoff } from '../../../shared/handoffs.ts';

/** The file has a backslash wherever a tag or a link would work. */
const unescaped = (text: string) => text.replace(/\\(?=<)|(?<=\])\\(?=\()/g, '');

/** Only code spans are drawn: a star or an underscore in someone's words or a path stays as it is. */
function Words({ text }: { text: string }) {
  return text.split(/`([^`]+)`/).map((part, at) => {
    const Tag = at % 2 ? 'code' : Fragment;
    return <Tag key={at}>{at % 2 ? part : unescaped(part)}</Tag>;
  });
}

interface LineProps {
  line: string;
  handoff: Handoff;
  isUnfilled: (label: string) => boolean;
  evidence: Evidence | undefined;
  isChosen: boolean;
  onChoose: () => void;
}

function Line({ line, handoff, isUnfilled, evidence, isChosen, onChoose }: LineProps) {
  const [, hashes, heading] = /^(#{1,6}) (.*)/.exec(line) ?? [];
  if (heading) return hashes === '#' ? <h2>{unescaped(heading)}</h2> : <h3>{heading}</h3>;
  const [, indent, entry] = /^(\s*)[-*] (.*)/.exec(line) ?? [];
  const labelled = handoff.format === 'block' && !indent ? /^([\w-]+):(.*)/ : /^(Verified|Assumed):(.*)/;
  const [, label, words = entry ?? line] = labelled.exec(entry ?? '') ?? [];
  const content = (
    <>
      {label && (
        <span className={`handoff-label ${isUnfilled(label) ? 'unfilled' : ''}`} data-label={label}>
          {label}
        </span>
      )}
      <span className="handoff-words">
        <Words text={words} />
      </span>
    </>
  );
  const kind = entry === undefined ? 'aside' : label ? 'labelled' : indent ? 'nested' : 'entry';
  if (!evidence) return <p className={`handoff-line selectable ${kind}`}>{content}</p>;
  return (
    <AriaButton className={`handoff-line ${kind}`} aria-pressed={isChosen} onPress={onChoose}>
      {content}
      <TextQuote />
    </AriaButton>
  );
}

interface Props {
  text: string;
  /** What was composed. A line keeps its evidence for as long as it reads the same. */
  sources: [Handoff, ...Handoff[]];
  unfilled: string[];
  chosen: string | undefined;
  onChoose: (line: string, evidence: Evidence) => void;
}

export function Preview({ text, sources, unfilled, chosen, onChoose }: Props) {
  const evidenceOf = new Map(
    sources.flatMap(({ text, evidence }) => text.split('\n').map((line, at) => [line, evidence[at]] as const)),
  );
  return (
    <article className="handoff-preview" aria-label="Preview" data-format={sources[0].format}>
      {text.split('\n').map((line, at) => {
        const evidence = evidenceOf.get(line) ?? undefined;
        return (
          line.trim() && (
            <Line
              key={at}
              line={line}
              handoff={sources[0]}
              isUnfilled={(label) => unfilled.includes(label)}
              evidence={evidence}
              isChosen={line === chosen}
              onChoose={() => evidence && onChoose(line, evidence)}
            />
          )
        );
      })}
    </article>
  );
}
