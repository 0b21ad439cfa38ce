import { signal, useSignal } from '@preact/signals';
import { Mic, Volume2 } from 'lucide';
import { useEffect, useRef } from 'preact/hooks';
import { defineMessages } from '../../i18n/messages.ts';
import { replaceSound } from '../edits/assets.ts';
import type { Session } from '../session.ts';
import { Icon } from '../ui/icon.tsx';
import { common } from '../ui/text.ts';
import { whileLoading } from '../ui/working.tsx';
import { addingText, chooseSoundFiles, offerSounds, recordSound, uploadSounds } from './adding.ts';
import { AssetPanel } from './asset-panel.tsx';

const text = defineMessages('sounds', {
  sounds: 'Sounds',
  name: 'Sound',
  hint: 'Drop your own sounds here: WAV or MP3.',
});

const editor = signal<typeof import('../sound/sound-editor.tsx') | 'missing' | undefined>(undefined);

async function loadEditor(): Promise<void> {
  editor.value = await whileLoading(import('../sound/sound-editor.tsx')).catch(() => 'missing' as const);
}

export function SoundsPanel({ session }: { session: Session }) {
  const target = session.target.value;
  const { sounds } = target;
  const selected = useSignal(0);
  const index = Math.min(selected.value, sounds.length - 1);
  useEffect(() => void loadEditor(), []);

  // A sound that is added, or changed by undo, is shown.
  const known = useRef(sounds);
  useEffect(() => {
    const fresh = sounds.findIndex((sound) => !known.current.includes(sound));
    if (fresh >= 0) selected.value = fresh;
    known.current = sounds;
  }, [sounds, selected]);

  const loaded = editor.value;
  return (
    <AssetPanel
      session={session}
      list="sounds"
      items={sounds}
      words={{ list: text('sounds'), name: text('name'), add: addingText('sound'), hint: text('hint') }}
      selected={index}
      select={(chosen) => (selected.value = chosen)}
      onAdd={() => void offerSounds(session, target)}
      onUpload={() => void chooseSoundFiles().then((files) => uploadSounds(session, target, files))}
      more={{ label: addingText('record'), icon: Mic, run: () => void recordSound(session, target) }}
      picture={() => <Icon of={Volume2} size={32} />}
      preview={(sound) =>
        typeof loaded === 'object' ? (
          <loaded.SoundEditor
            key={index}
            sound={sound}
            onChange={(label, changed) =>
              session.edit(label, (project) => replaceSound(project, target.id, index, changed))
            }
          />
        ) : (
          <p class="asset-hint waiting">{loaded === 'missing' && common('partMissing')}</p>
        )
      }
    />
  );
}
