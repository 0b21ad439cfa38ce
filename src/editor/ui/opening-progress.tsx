import { useSignal } from '@preact/signals';
import { useEffect } from 'preact/hooks';
import { watchDownloads } from '../../stage/download.ts';

/** A browser does not tell how much of a script has come, so the bar fills only once those are there. */
export function OpeningProgress({ label }: { label: string }) {
  const share = useSignal<number | undefined>(undefined);
  useEffect(() => watchDownloads((done) => (share.value = done)), [share]);
  return <progress aria-label={label} value={share.value} />;
}
