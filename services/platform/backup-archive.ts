import { createHash } from 'node:crypto';
import { unzipSync, zipSync } from 'fflate';
import * as v from 'valibot';
import { openDocument } from '../../src/kernel/versioned.ts';

// A backup is a ZIP of each service's database and key file, with a manifest of their SHA-256 sums.

/** Contents by file name. */
export type BackedUpFiles = Record<string, Uint8Array>;

/** A backup is held in memory, and Node reads no file of 2 GiB or more in one piece. */
export const BACKUP_LIMITS = { megabytes: 2000 } as const;

export const BACKED_UP_NAME = /^[\w-]+\.(sqlite|key)$/;

const MANIFEST = 'nori-backup.json';
const MANIFEST_FORMAT = {
  schema: v.object({ version: v.literal(1), sums: v.record(v.pipe(v.string(), v.regex(BACKED_UP_NAME)), v.string()) }),
  migrations: [],
};

export function assertFitsBackup(bytes: number): void {
  if (bytes > BACKUP_LIMITS.megabytes * 2 ** 20) throw new Error(`it is over ${BACKUP_LIMITS.megabytes} MB`);
}

function sumOf(bytes: Uint8Array): string {
  return createHash('sha256').update(bytes).digest('hex');
}

export function packBackup(files: BackedUpFiles): Uint8Array {
  const sums = Object.fromEntries(Object.entries(files).map(([name, bytes]) => [name, sumOf(bytes)]));
  return zipSync({ ...files, [MANIFEST]: Buffer.from(JSON.stringify({ version: 1, sums })) }, { level: 1 });
}

function unzipWithinLimit(archive: Uint8Array): BackedUpFiles {
  let total = 0;
  return unzipSync(archive, {
    filter({ size, originalSize }) {
      total += Math.max(size, originalSize);
      assertFitsBackup(total);
      return true;
    },
  });
}

/** Only the files that the manifest lists. Throws unless every one is whole. */
export function unpackBackup(archive: Uint8Array): BackedUpFiles {
  const files = unzipWithinLimit(archive);
  const manifest = openDocument(MANIFEST_FORMAT, new TextDecoder().decode(files[MANIFEST]));
  if (manifest.status === 'newer') throw new Error('a newer release wrote it');
  if (manifest.status === 'unreadable') throw new Error('it has no readable manifest');
  const listed: BackedUpFiles = {};
  for (const [name, sum] of Object.entries(manifest.value.sums)) {
    if (!files[name] || sumOf(files[name]) !== sum) throw new Error(`${name} is damaged`);
    listed[name] = files[name];
  }
  return listed;
}
