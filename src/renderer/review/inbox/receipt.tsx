import type { Receipt } from '../../../shared/receipts.ts';
import { number, resultOf } from '../../../shared/wording.ts';
import { dateOf } from '../../common/age.tsx';
import './receipt.css';

/** The run behind a claim. */
export function ClaimReceipt({ receipt }: { receipt: Receipt }) {
  const { command, result, line, at, bySubagent, editedSince } = receipt;
  return (
    <dl className="receipt selectable">
      <dt>Command</dt>
      <dd>
        <code>{command}</code>
      </dd>
      <dt>Result</dt>
      <dd data-result={result}>{resultOf(receipt)}</dd>
      <dt>Ran</dt>
      <dd>{[dateOf(at), bySubagent ? 'by a subagent' : `line ${number(line)}`].filter(Boolean).join(' · ')}</dd>
      {editedSince && (
        <>
          <dt>Edited since</dt>
          <dd>
            <code>{editedSince}</code>
          </dd>
        </>
      )}
    </dl>
  );
}
