import { paintingText } from './blank.ts';

/** Stands in for the paint editor. */
export function Notice({ words, retry }: { words: string; retry?: () => void }) {
  return (
    <div class="broken-panel" role="status">
      {words}
      {retry && (
        <button type="button" class="button" onClick={retry}>
          {paintingText('retry')}
        </button>
      )}
    </div>
  );
}
