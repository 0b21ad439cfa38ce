import { defineMessages } from '../../i18n/messages.ts';
import { setPose } from '../edits/sprites.ts';
import type { LivePoses } from '../live-poses.ts';
import type { Session } from '../session.ts';
import { addingText, choosePictureFiles, offerCostumes, uploadCostumes } from './adding.ts';
import { AssetPanel } from './asset-panel.tsx';
import { CostumePicture } from './costume-picture.tsx';

const text = defineMessages('costumes', {
  costumes: 'Costumes',
  backdrops: 'Backdrops',
  costumeName: 'Costume',
  backdropName: 'Backdrop',
  switching: 'Switch to “{name}”',
  hint: 'Drop your own pictures here: SVG, PNG, JPEG, WebP or GIF.',
});

const PREVIEW_SIDE = 960;

export function CostumesPanel({ session, poses }: { session: Session; poses: LivePoses }) {
  const target = session.target.value;
  const kind = target.isStage ? 'backdrop' : 'costume';
  const wear = (currentCostume: number) =>
    session.edit(text('switching', { name: target.costumes[currentCostume]?.name ?? '' }), (project) =>
      setPose(project, target.id, { currentCostume }),
    );
  return (
    <AssetPanel
      session={session}
      list="costumes"
      items={target.costumes}
      words={{ list: text(`${kind}s`), name: text(`${kind}Name`), add: addingText(kind), hint: text('hint') }}
      selected={poses.selectedCostume.value}
      select={wear}
      onAdd={() => void offerCostumes(session, target)}
      onUpload={() => void choosePictureFiles().then((files) => uploadCostumes(session, target, files))}
      picture={(costume) => <CostumePicture skins={session.skins} costume={costume} />}
      preview={(costume) => (
        <div class={`costume-preview ${kind}`}>
          <CostumePicture skins={session.skins} costume={costume} side={PREVIEW_SIDE} />
        </div>
      )}
    />
  );
}
