import react from '@vitejs/plugin-react';
import { defineConfig } from 'electron-vite';
import type { Plugin } from 'vite';

/** gray-matter only splits task files for us, yet would load two parsers into every task command. */
const withoutYamlParser: Plugin = {
  name: 'without-yaml-parser',
  enforce: 'pre',
  resolveId: (id, importer) => (id === 'js-yaml' && importer?.includes('gray-matter') ? '\0no-yaml' : null),
  load: (id) =>
    id === '\0no-yaml'
      ? "exports.safeLoad = exports.safeDump = () => { throw new Error('js-yaml is not bundled.'); };"
      : null,
};

export default defineConfig({
  main: {
    plugins: [withoutYamlParser],
    build: {
      // The command line runs this bundle on plain Node, which may be older than Electron's.
      target: 'node22',
      minify: true,
      rolldownOptions: {
        // gray-matter holds an `eval` for JavaScript front matter, which we switch off.
        checks: { eval: false },
        // Node loads CommonJS sooner: an ES import of one of its own modules loads all that the module might need.
        output: { format: 'cjs' },
        input: {
          app: 'src/main/desktop/app.ts',
          core: 'src/main/desktop/core-process.ts',
          worker: 'src/main/core/indexer/worker.ts',
          host: 'src/main/core/indexer/host.ts',
          cli: 'src/main/cli/main.ts',
          hook: 'src/main/cli/hook.ts',
        },
      },
    },
  },
  preload: {
    build: {
      // A sandboxed preload cannot be an ES module.
      rolldownOptions: { input: { preload: 'src/main/desktop/preload.ts' }, output: { format: 'cjs' } },
    },
  },
  renderer: {
    plugins: [react()],
    build: {
      minify: true,
      rolldownOptions: {
        input: { popover: 'src/renderer/popover/index.html', review: 'src/renderer/review/index.html' },
      },
    },
  },
});
