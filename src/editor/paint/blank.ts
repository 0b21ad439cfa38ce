/** What the "Paint" buttons do. Nothing here loads the paint editor. */
import { batch } from '@preact/signals';
import { defineMessages } from '../../i18n/messages.ts';
import { blankCostume, blankTarget } from '../../project/blank.ts';
import type { Target } from '../../project/model.ts';
import { addCostumes } from '../edits/assets.ts';
import { addSprite } from '../edits/sprites.ts';
import type { Session } from '../session.ts';

export const paintingText = defineMessages('painting', {
  paint: 'Paint',
  sprite: 'Paint a sprite',
  costume: 'Paint a costume',
  backdrop: 'Paint a backdrop',
  retry: 'Try again',
  spriteName: 'Sprite1',
  costumeName: 'costume1',
  backdropName: 'backdrop1',
});

const requests = new EventTarget();

/** `show` is called when someone wants to paint, until `signal` aborts. */
export const onPaintRequest = (show: () => void, signal: AbortSignal): void =>
  requests.addEventListener('paint', show, { signal });

function showPainting(session: Session, targetId: string): void {
  session.selectedId.value = targetId;
  requests.dispatchEvent(new Event('paint'));
}

/** Gives a sprite an empty costume, or the stage an empty backdrop, and shows it. */
export function paintCostume(session: Session, target: Target): void {
  const kind = target.isStage ? 'backdrop' : 'costume';
  const costume = blankCostume(paintingText(`${kind}Name`));
  batch(() => {
    session.edit(paintingText(kind), (project) => addCostumes(project, target.id, [costume]));
    showPainting(session, target.id);
  });
}

export function paintSprite(session: Session): void {
  const sprite = blankTarget(paintingText('spriteName'), { costumes: [blankCostume(paintingText('costumeName'))] });
  batch(() => {
    session.edit(paintingText('sprite'), (project) => addSprite(project, sprite));
    if (session.project.peek().sprites.some(({ id }) => id === sprite.id)) showPainting(session, sprite.id);
  });
}
