/** The door to the paint editor, which is fetched when someone first opens a costume. */
import { signal } from '@preact/signals';
import { useEffect } from 'preact/hooks';
import { common } from '../ui/text.ts';
import { whileLoading } from '../ui/working.tsx';
import { Notice } from './notice.tsx';
import type { PaintEditor, PaintEditorProps } from './paint-editor.tsx';

const editor = signal<typeof PaintEditor | 'missing' | undefined>(undefined);

async function load(): Promise<void> {
  editor.value = await whileLoading(import('./paint-editor.tsx')).then(
    (loaded) => loaded.PaintEditor,
    () => 'missing' as const,
  );
}

export function Painting(props: PaintEditorProps) {
  useEffect(() => void load(), []);
  const Editor = editor.value;
  if (Editor === 'missing') return <Notice words={common('partMissing')} retry={() => void load()} />;
  return Editor ? <Editor key={props.session.target.value.id} {...props} /> : null;
}
