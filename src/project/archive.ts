import { unzipSync, zipSync } from 'fflate';
import { defineMessages } from '../i18n/messages.ts';
import { Refusal } from './refusal.ts';

const MEGABYTE = 2 ** 20;
export const MAX_UNPACKED_BYTES = 256 * MEGABYTE;

const text = defineMessages('archive', {
  damaged:
    'This file is damaged or was cut short, perhaps by a download that stopped. Try saving or fetching it again.',
  huge: 'This file unpacks to more than {limit} MB, which is too big for Thaler. Try it with fewer or smaller sounds and pictures.',
});

/** So that saving the same project twice gives the same bytes. */
const FIXED_TIME = new Date(2020, 0, 1, 12);
const ALREADY_PACKED = /\.(png|jpe?g|mp3)$/;

export const isZip = (bytes: Uint8Array): boolean => bytes[0] === 0x50 && bytes[1] === 0x4b;

export function refuseIfHuge(unpackedBytes: number): void {
  if (unpackedBytes > MAX_UNPACKED_BYTES) throw new Refusal(text('huge', { limit: MAX_UNPACKED_BYTES / MEGABYTE }));
}

/** The files in a zip by path, without folders and without what macOS adds. */
export function unzip(bytes: Uint8Array): Map<string, Uint8Array> {
  const isWanted = (name: string) => !/\/$|^__MACOSX\/|(^|\/)\.DS_Store$/.test(name);
  try {
    // The sizes that the zip claims also bound what is unpacked, so they can be added up first.
    let total = 0;
    unzipSync(bytes, {
      filter({ size, originalSize }) {
        total += Math.max(size, originalSize);
        return false;
      },
    });
    refuseIfHuge(total);
    const files = Object.entries(unzipSync(bytes, { filter: ({ name }) => isWanted(name) }));
    return new Map(files.map(([name, data]) => [name.replaceAll('\\', '/'), data]));
  } catch (error) {
    throw error instanceof Refusal ? error : new Refusal(text('damaged'));
  }
}

/** Without unpacking anything. A damaged zip has none. */
export function namesIn(bytes: Uint8Array): string[] {
  const names: string[] = [];
  try {
    unzipSync(bytes, {
      filter({ name }) {
        names.push(name);
        return false;
      },
    });
    return names;
  } catch {
    return [];
  }
}

export function zip(files: ReadonlyMap<string, Uint8Array>): Uint8Array {
  const entries = [...files].map(([name, bytes]) => [name, [bytes, { level: ALREADY_PACKED.test(name) ? 0 : 6 }]]);
  return zipSync(Object.fromEntries(entries), { mtime: FIXED_TIME });
}
