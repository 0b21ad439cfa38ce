import type { Project, Target } from '../project/model.ts';
import type { MissingKind } from './hint.ts';

const PLACES = /^_(mouse|edge|random|myself|stage)_$/;
const STEPS = /^(next|previous|random) (costume|backdrop)$/;

const has = (items: readonly { name: string }[], name: string) => items.some((item) => item.name === name);

/** Whether a menu's value leads nowhere. A number stands for a place in the list of costumes or sounds. */
export function isMissing(project: Project, target: Target, kind: MissingKind, name: string): boolean {
  if (name.trim() === '') return false;
  if (kind === 'sprite') return !PLACES.test(name) && !has(project.sprites, name);
  if (kind === 'sound') return !has(target.sounds, name) && Number.isNaN(Number.parseInt(name, 10));
  if (STEPS.test(name) || !Number.isNaN(Number(name))) return false;
  if (kind === 'costume') return !has(target.costumes, name);
  // The hat that waits for a backdrop ignores capitals.
  return !project.stage.costumes.some((costume) => costume.name.toUpperCase() === name.toUpperCase());
}
