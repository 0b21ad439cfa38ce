import { signal } from '@preact/signals';
import { explain, refuseMissingPart } from '../problems.ts';
import { toast } from '../ui/toast.tsx';
import { whileLoading } from '../ui/working.tsx';
import { MANIFEST } from './manifest.ts';

/** Where a zip has the name of its first file. */
const NAME_AT = 30;

/** Counts restored backups, so that the start page reads the stores again. */
export const restorations = signal(0);

const tools = () => whileLoading(import('./telling.ts')).catch(refuseMissingPart);
const complain = (error: unknown) => void toast(explain(error), { kind: 'problem' });

export const isBackup = async (file: File): Promise<boolean> =>
  (await file
    .slice(NAME_AT, NAME_AT + MANIFEST.length)
    .text()
    .catch(() => '')) === MANIFEST;

export const backUpEverything = (): Promise<void> =>
  tools()
    .then(({ backUp }) => backUp())
    .catch(complain);

export const restoreBackup = (file: File): Promise<void> =>
  tools()
    .then(({ restore }) => restore(file, () => restorations.value++))
    .catch(complain);
