import { Upload, Volume2 } from 'lucide';
import type { ComponentChildren } from 'preact';
import { defineMessages } from '../../i18n/messages.ts';
import type { Skins } from '../../pixels/skins.ts';
import type { Sound } from '../../project/model.ts';
import { CostumePicture } from '../assets/costume-picture.tsx';
import { PlayButton } from '../assets/play-button.tsx';
import { Dialog, openDialog } from '../ui/dialog.tsx';
import { Icon } from '../ui/icon.tsx';
import type { Look } from './catalogue.ts';

const text = defineMessages('chooser', {
  uploadPicture: 'Upload a picture',
  uploadSound: 'Upload a sound',
});

/** Undefined when the user closes the dialog. */
type Choice<T> = Promise<T | 'upload' | undefined>;

interface Offer<T> {
  readonly title: string;
  readonly upload: string;
  readonly items: readonly T[];
  readonly picture: (item: T) => ComponentChildren;
  readonly corner?: (item: T) => ComponentChildren;
}

function choose<T extends { name: string }>({ title, upload, items, picture, corner }: Offer<T>): Choice<T> {
  return openDialog<T | 'upload'>((close) => (
    <Dialog title={title} wide onClose={() => close()}>
      <ul class="chooser">
        {items.map((item) => (
          <li key={item.name} class="tile">
            <button type="button" class="tile-face" onClick={() => close(item)}>
              {picture(item)}
              <span class="tile-name">{item.name}</span>
            </button>
            {corner?.(item)}
          </li>
        ))}
        <li class="tile add">
          <button type="button" class="tile-face" onClick={() => close('upload')}>
            <Icon of={Upload} size={32} />
            <span class="tile-name">{upload}</span>
          </button>
        </li>
      </ul>
    </Dialog>
  ));
}

export const chooseLook = (
  skins: Skins,
  title: string,
  items: readonly Look[],
  upload = text('uploadPicture'),
): Choice<Look> =>
  choose({
    title,
    items,
    upload,
    picture: (look) => <CostumePicture skins={skins} costume={look.costumes[0]} />,
  });

export const chooseSound = (title: string, items: readonly Sound[]): Choice<Sound> =>
  choose({
    title,
    items,
    upload: text('uploadSound'),
    picture: () => <Icon of={Volume2} size={36} />,
    corner: (sound) => <PlayButton sound={sound} class="tile-corner" />,
  });
