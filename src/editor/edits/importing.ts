import { mapTargetBlocks } from '../../project/blocks.ts';
import { newId } from '../../project/ids.ts';
import type { Field, Project, Target } from '../../project/model.ts';
import { addSprite, withFreshIds } from './sprites.ts';
import { uniqueName } from './unique-name.ts';

interface Named {
  readonly id: string;
  readonly name: string;
}

/**
 * Brings in a sprite of another project. What it shared there is shared here: with the variable, list or message of
 * the same name, or a new one. A variable of its own gets another name if one for all sprites has its name.
 */
export function importSprite(project: Project, from: Project, sprite: Target, id: string): Project {
  const successors = new Map<string | undefined, Named>();

  function share<T extends Named>(ours: readonly T[], theirs: readonly T[]): T[] {
    const all = [...ours];
    for (const each of theirs) {
      const namesake = all.find(({ name }) => name === each.name) ?? { ...each, id: newId() };
      if (!all.includes(namesake)) all.push(namesake);
      successors.set(each.id, namesake);
    }
    return all;
  }

  function keepApart<T extends Named>(own: readonly T[], shared: readonly T[]): T[] {
    const taken = [...shared, ...own].map(({ name }) => name);
    return own.map((each) => {
      if (!shared.some(({ name }) => name === each.name)) return each;
      const renamed = { ...each, name: uniqueName(each.name, taken) };
      taken.push(renamed.name);
      successors.set(each.id, renamed);
      return renamed;
    });
  }

  const variables = share(project.stage.variables, from.stage.variables);
  const lists = share(project.stage.lists, from.stage.lists);
  const messages = share(project.messages, from.messages);
  const fresh = withFreshIds(sprite);
  const own = { variables: keepApart(fresh.variables, variables), lists: keepApart(fresh.lists, lists) };
  const follow = (field: Field): Field => {
    const successor = successors.get(field.id);
    return successor ? { value: successor.name, id: successor.id } : field;
  };
  const imported = mapTargetBlocks({ ...fresh, ...own, id }, (block) => ({
    ...block,
    fields: Object.fromEntries(Object.entries(block.fields).map(([name, field]) => [name, follow(field)])),
  }));
  return addSprite({ ...project, stage: { ...project.stage, variables, lists }, messages }, imported);
}
