import { installedIn } from './installed.ts';
import { isThere, thisProduct } from './product.ts';

/**
 * Brings an installed copy up to date after an upgrade or a move. An older Loose Ends, or one with another data
 * folder, leaves alone a copy that still works. A failure shows in the plugin's status, and stops nothing else.
 */
export async function refreshPlugin(config: string, dataFolder: string): Promise<void> {
  const installed = installedIn(config);
  if (installed?.dataFolder !== dataFolder) return;
  try {
    const product = thisProduct();
    const isStale =
      product.version !== installed.version &&
      (product.entry === installed.entry ||
        product.version.localeCompare(installed.version, 'en', { numeric: true }) > 0);
    if (isStale || !isThere(installed)) (await import('./install.ts')).installPlugin(config, dataFolder, product);
  } catch {}
}
