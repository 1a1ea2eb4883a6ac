import { createElement } from 'react';
import type { Hit } from '../../../shared/search.ts';
import { SPEAKERS } from '../../../shared/wording.ts';
import { Age } from '../../common/age.tsx';

export function HitRow({ hit: { snippet, marks, speaker, projectName, title, at } }: { hit: Hit }) {
  const pieces = [0, ...marks.flat()].map((from, nth, cuts) => {
    const text = snippet.slice(from, cuts[nth + 1]);
    return nth % 2 ? createElement('mark', null, text) : text;
  });
  return (
    <div className="hit">
      <div className="row hit-facts">
        <strong>{SPEAKERS[speaker]}</strong>
        <span className="clip row-title" title={title}>
          {projectName} · {title}
        </span>
        <Age at={at} />
      </div>
      {createElement('p', { className: 'hit-snippet' }, ...pieces)}
    </div>
  );
}
