import { useSignal } from '@preact/signals';
import { Volume2 } from 'lucide';
import { useEffect, useRef } from 'preact/hooks';
import { defineMessages } from '../../i18n/messages.ts';
import type { Session } from '../session.ts';
import { Icon } from '../ui/icon.tsx';
import { addingText, chooseSoundFiles, offerSounds, uploadSounds } from './adding.ts';
import { AssetPanel } from './asset-panel.tsx';
import { PlayButton } from './play-button.tsx';
import { Waveform } from './waveform.tsx';

const text = defineMessages('sounds', {
  sounds: 'Sounds',
  name: 'Sound',
  length: '{seconds} seconds',
  hint: 'Drop your own sounds here: WAV or MP3.',
});

export function SoundsPanel({ session }: { session: Session }) {
  const target = session.target.value;
  const { sounds } = target;
  const selected = useSignal(0);

  const known = useRef(sounds);
  useEffect(() => {
    const added = sounds.length > known.current.length && sounds.findIndex((sound) => !known.current.includes(sound));
    if (added !== false) selected.value = Math.max(0, added);
    known.current = sounds;
  }, [sounds, selected]);

  return (
    <AssetPanel
      session={session}
      list="sounds"
      items={sounds}
      words={{ list: text('sounds'), name: text('name'), add: addingText('sound'), hint: text('hint') }}
      selected={Math.min(selected.value, sounds.length - 1)}
      select={(index) => (selected.value = index)}
      onAdd={() => void offerSounds(session, target)}
      onUpload={() => void chooseSoundFiles().then((files) => uploadSounds(session, target, files))}
      picture={() => <Icon of={Volume2} size={32} />}
      preview={(sound) => (
        <div class="sound-preview">
          <Waveform sound={sound} />
          <PlayButton key={sound.asset.id} sound={sound} class="play-large" />
          <p>{text('length', { seconds: (sound.sampleCount / sound.rate || 0).toFixed(2) })}</p>
        </div>
      )}
    />
  );
}
