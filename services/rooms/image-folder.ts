import { readdir } from 'node:fs/promises';
import { join } from 'node:path';
import type { Logger } from 'pino';
import { reasonOf } from '../platform/startup-error.ts';

/**
 * The paths of the files below a folder, with forward slashes. Node's recursive listing fails whole on one closed
 * subfolder, such as a volume's `lost+found`. It also lists folders, which a Synology NAS names after each picture.
 */
export async function listImageFolder(folder: string, log: Logger): Promise<string[]> {
  const entries = await readdir(folder, { withFileTypes: true }).catch((error: unknown) => {
    log.error({ reason: reasonOf(error) }, 'a folder of NORI_CARD_ASSETS cannot be read');
    return [];
  });
  const paths: string[] = [];
  for (const entry of entries) {
    if (!entry.isDirectory()) paths.push(entry.name);
    else for (const path of await listImageFolder(join(folder, entry.name), log)) paths.push(`${entry.name}/${path}`);
  }
  return paths;
}
