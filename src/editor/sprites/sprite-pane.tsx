import { batch } from '@preact/signals';
import { Copy, Eye, EyeOff, ImagePlus, Plus, Trash2 } from 'lucide';
import { defineMessages } from '../../i18n/messages.ts';
import { newId } from '../../project/ids.ts';
import type { Target } from '../../project/model.ts';
import { addingText, offerCostumes, offerSprites } from '../assets/adding.ts';
import { CostumePicture } from '../assets/costume-picture.tsx';
import { deleteWithUndo } from '../deleting.ts';
import { deleteSprite, duplicateSprite, setSpriteHidden } from '../edits/sprites.ts';
import type { LivePoses } from '../live-poses.ts';
import type { Session } from '../session.ts';
import { IconButton } from '../ui/icon.tsx';
import type { MenuItem } from '../ui/menu.tsx';
import { common } from '../ui/text.ts';
import { Tile } from '../ui/tile.tsx';
import { SpriteSettings } from './sprite-settings.tsx';
import { StageSettings } from './stage-settings.tsx';

const text = defineMessages('sprites', {
  pane: 'Sprites and stage',
  sprites: 'Sprites',
  stage: 'Stage',
  intoFramework: 'Hide in the framework',
  outOfFramework: 'Take out of the framework',
  duplicating: 'Duplicate “{name}”',
  deleting: 'Delete “{name}”',
});

function spriteMenu(session: Session, { id, name, hidden }: Target): MenuItem[] {
  const duplicate = () => {
    const copyId = newId();
    session.edit(text('duplicating', { name }), (project) => duplicateSprite(project, id, copyId));
    session.selectedId.value = copyId;
  };
  const framework = text(hidden ? 'outOfFramework' : 'intoFramework');
  return [
    { label: common('duplicate'), icon: Copy, run: () => batch(duplicate) },
    {
      label: framework,
      icon: hidden ? Eye : EyeOff,
      run: () => session.edit(framework, (project) => setSpriteHidden(project, id, !hidden)),
    },
    {
      label: common('delete'),
      icon: Trash2,
      danger: true,
      startsGroup: true,
      run: () => deleteWithUndo(session, text('deleting', { name }), name, (project) => deleteSprite(project, id)),
    },
  ];
}

export function SpritePane({ session, poses }: { session: Session; poses: LivePoses }) {
  const { stage } = session.project.value;
  const selected = session.target.value;
  const select = ({ id }: Target) => (session.selectedId.value = id);
  return (
    <section class="sprite-pane" aria-label={text('pane')}>
      {selected.isStage ? (
        <StageSettings session={session} />
      ) : (
        <SpriteSettings key={selected.id} session={session} poses={poses} />
      )}
      <ul class="sprite-list" aria-label={text('sprites')}>
        {session.listedSprites.value.map((sprite) => (
          <Tile
            key={sprite.id}
            name={sprite.name}
            selected={sprite.id === selected.id}
            muted={sprite.hidden}
            onSelect={() => select(sprite)}
            menu={() => spriteMenu(session, sprite)}
          >
            <CostumePicture skins={session.skins} costume={sprite.costumes[sprite.currentCostume]} />
          </Tile>
        ))}
      </ul>
      <IconButton
        class="coin-button add-sprite"
        icon={Plus}
        label={addingText('sprite')}
        onClick={() => void offerSprites(session)}
      />
      <div class="stage-selector">
        <div class="tile">
          <button type="button" class="tile-face" aria-pressed={selected.isStage} onClick={() => select(stage)}>
            <CostumePicture skins={session.skins} costume={stage.costumes[poses.backdrop.value]} />
            <span class="tile-name">{text('stage')}</span>
          </button>
        </div>
        <IconButton
          class="coin-button"
          icon={ImagePlus}
          label={addingText('backdrop')}
          onClick={() => void offerCostumes(session, stage)}
        />
      </div>
    </section>
  );
}
