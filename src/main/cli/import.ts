import { resolve } from 'node:path';
import { countOf, number } from '../../shared/wording.ts';
import { projectOf } from '../core/projects.ts';
import { harnessFolder } from '../core/records/harness-files.ts';
import { importRecords } from '../core/records/import.ts';
import { caughtUp, type Setup } from './caught-up.ts';
import { type Format, inert, print } from './output.ts';

export const importFrom = (setup: Setup, given: string | undefined, options: Format & { project?: string }) =>
  caughtUp(setup, async (core) => {
    const folder = given ?? harnessFolder(process.env);
    const report = await importRecords(core, folder, options.project && projectOf(resolve(options.project)));
    const { records, added, known, unchecked, withoutProject, skipped, notes } = report;
    print(options, report, () =>
      [
        `Read ${countOf(records, 'record')}: ${countOf(added, 'new item')}, ${number(known)} here already.`,
        ...(unchecked > 0 ? [`${countOf(unchecked, 'quote')} could not be checked against a transcript.`] : []),
        ...(withoutProject > 0
          ? [
              `No project was found for ${countOf(withoutProject, 'item')}. "--all" lists them, and "import --project DIR" gives them one.`,
            ]
          : []),
        ...notes,
        ...skipped.map(({ path, reason }) => `Skipped ${path}: ${reason}.`),
      ].map(inert),
    );
    if (records === 0) throw new Error(`No record could be read in ${folder}: ${skipped[0]?.reason}.`);
  });
