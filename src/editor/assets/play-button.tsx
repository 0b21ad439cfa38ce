import { Play, Square } from 'lucide';
import { useEffect, useState } from 'preact/hooks';
import { defineMessages } from '../../i18n/messages.ts';
import type { Sound } from '../../project/model.ts';
import { type Preview, previewSound } from '../../stage/sound/preview.ts';
import { IconButton } from '../ui/icon.tsx';
import { toast } from '../ui/toast.tsx';

const text = defineMessages('playButton', {
  play: 'Play {name}',
  stop: 'Stop {name}',
  damaged: 'The sound “{name}” is damaged and cannot be played.',
});

export function PlayButton({ sound, class: style }: { sound: Sound; class: string }) {
  const { name } = sound;
  const [playing, setPlaying] = useState<Preview>();
  useEffect(() => () => playing?.stop(), [playing]);
  const play = () => {
    const preview = previewSound(sound);
    setPlaying(preview);
    void preview.ended
      .catch(() => toast(text('damaged', { name }), { kind: 'problem' }))
      .then(() => setPlaying(undefined));
  };
  return playing ? (
    <IconButton class={style} icon={Square} label={text('stop', { name })} onClick={() => playing.stop()} />
  ) : (
    <IconButton class={style} icon={Play} label={text('play', { name })} onClick={play} />
  );
}
