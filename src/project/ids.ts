import { md5 } from '@noble/hashes/legacy.js';
import { bytesToHex, randomBytes } from '@noble/hashes/utils.js';
import type { Asset } from './model.ts';

/** An id for a block, variable or target that no other has. */
export const newId = (): string => bytesToHex(randomBytes(8));

export const makeAsset = (bytes: Uint8Array, format: string): Asset => ({ id: bytesToHex(md5(bytes)), format, bytes });
