import { batch } from '@preact/signals';
import { defineMessages } from '../../i18n/messages.ts';
import { blankTarget } from '../../project/blank.ts';
import { newId } from '../../project/ids.ts';
import type { Costume, Sound, Target } from '../../project/model.ts';
import { type Opened, openProject } from '../../project/open.ts';
import { isSpriteFile } from '../../project/sprite-file.ts';
import { addCostumes, addSounds } from '../edits/assets.ts';
import { importSprite } from '../edits/importing.ts';
import { addSprite, freeSpot } from '../edits/sprites.ts';
import { bytesOf, chooseFiles } from '../files/transfer.ts';
import { backdropLooks, type Look, librarySounds, popSound, spriteLooks } from '../library/catalogue.ts';
import { chooseLook, chooseSound } from '../library/chooser.tsx';
import { explain } from '../problems.ts';
import type { Session } from '../session.ts';
import { common } from '../ui/text.ts';
import { toast } from '../ui/toast.tsx';
import { PICTURE_TYPES, readCostume, readSound, SOUND_TYPES } from './reading.ts';

const text = defineMessages('adding', {
  sprite: 'Add a sprite',
  uploadSprite: 'Upload a picture or sprite',
  costume: 'Add a costume',
  backdrop: 'Add a backdrop',
  sound: 'Add a sound',
});

export { text as addingText };

/** A file that cannot be used gets a notice, and does not hold up the others. */
async function readAll<T>(files: readonly File[], read: (file: File) => Promise<T>): Promise<T[]> {
  const results: T[] = [];
  for (const file of files) {
    try {
      results.push(await read(file));
    } catch (error) {
      toast(explain(error), { kind: 'problem' });
    }
  }
  return results;
}

const readCostumes = (session: Session, files: readonly File[]) =>
  readAll(files, (file) => readCostume(file, session.project.peek().stageSize));

async function canShow(session: Session, costumes: readonly Costume[]): Promise<boolean> {
  try {
    await session.skins.prepare(costumes);
    return true;
  } catch {
    toast(common('partMissing'), { kind: 'problem' });
    return false;
  }
}

async function giveCostumes(session: Session, target: Target, costumes: readonly Costume[]): Promise<void> {
  if (costumes.length === 0 || !(await canShow(session, costumes))) return;
  session.edit(text(target.isStage ? 'backdrop' : 'costume'), (project) => addCostumes(project, target.id, costumes));
}

function giveSounds(session: Session, target: Target, sounds: readonly Sound[]): void {
  if (sounds.length > 0) session.edit(text('sound'), (project) => addSounds(project, target.id, sounds));
}

async function giveSprite(session: Session, { name, costumes }: Look): Promise<void> {
  if (!(await canShow(session, costumes))) return;
  const sprite = blankTarget(name, { ...freeSpot(session.snapshot()), costumes, sounds: [popSound()] });
  batch(() => {
    session.edit(text('sprite'), (project) => addSprite(project, sprite));
    session.selectedId.value = sprite.id;
  });
}

async function giveSpriteFile(session: Session, { project: from, notices }: Opened): Promise<void> {
  const [sprite] = from.sprites;
  if (!sprite || !(await canShow(session, sprite.costumes))) return;
  const id = newId();
  batch(() => {
    session.edit(text('sprite'), (project) => importSprite(project, from, sprite, id));
    session.selectedId.value = id;
  });
  for (const notice of notices) toast(notice, { kind: 'problem' });
}

/** Each file is a picture, or a sprite that Scratch or Thaler exported. */
export async function uploadSprites(session: Session, files: readonly File[]): Promise<void> {
  await readAll(files, async (file) => {
    const bytes = await bytesOf(file);
    if (isSpriteFile(bytes)) return giveSpriteFile(session, openProject(bytes));
    const costume = await readCostume(file, session.project.peek().stageSize);
    return giveSprite(session, { name: costume.name, costumes: [costume] });
  });
}

export async function uploadCostumes(session: Session, target: Target, files: readonly File[]): Promise<void> {
  await giveCostumes(session, target, await readCostumes(session, files));
}

export async function uploadSounds(session: Session, target: Target, files: readonly File[]): Promise<void> {
  giveSounds(session, target, await readAll(files, readSound));
}

export const choosePictureFiles = () => chooseFiles({ accept: PICTURE_TYPES, multiple: true });

export const chooseSoundFiles = () => chooseFiles({ accept: SOUND_TYPES, multiple: true });

export async function offerSprites(session: Session): Promise<void> {
  const choice = await chooseLook(session.skins, text('sprite'), spriteLooks(), text('uploadSprite'));
  // No filter: iPads grey out extensions that they do not know, such as .sprite3.
  if (choice === 'upload') await uploadSprites(session, await chooseFiles({ multiple: true }));
  else if (choice) await giveSprite(session, choice);
}

export async function offerCostumes(session: Session, target: Target): Promise<void> {
  const choice = await (target.isStage
    ? chooseLook(session.skins, text('backdrop'), backdropLooks(session.project.peek().stageSize))
    : chooseLook(session.skins, text('costume'), spriteLooks()));
  if (choice === 'upload') await uploadCostumes(session, target, await choosePictureFiles());
  else if (choice) await giveCostumes(session, target, choice.costumes);
}

export async function offerSounds(session: Session, target: Target): Promise<void> {
  const choice = await chooseSound(text('sound'), librarySounds());
  if (choice === 'upload') await uploadSounds(session, target, await chooseSoundFiles());
  else if (choice) giveSounds(session, target, [choice]);
}
