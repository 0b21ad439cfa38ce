import { existsSync, statSync } from 'node:fs';
import { extname } from 'node:path';
import { beyondScratch } from '../../blocks/portability.ts';
import type { Project } from '../project/model.ts';
import { Refusal } from '../project/refusal.ts';
import { projectFiles, saveProject } from '../project/save.ts';
import { type Command, readArguments } from './arguments.ts';
import { warn, writeBytes, writeFolder } from './files.ts';
import { openProjectOrWorld } from './world.ts';

const isFolder = (path: string) =>
  !/^\.[a-z]\w*$/i.test(extname(path)) || /[/\\]$/.test(path) || (existsSync(path) && statSync(path).isDirectory());

export function writeProject(project: Project, path: string): void {
  if (/\.sb3$/i.test(path)) return writeBytes(path, saveProject(project));
  if (!isFolder(path)) throw new Refusal(`Cannot write ${path}: the result can be a .sb3 or a folder.`);
  const leftOut = writeFolder(path, projectFiles(project, { readable: true }));
  for (const name of leftOut) warn(`${JSON.stringify(name)} would lie outside the folder, and is left out.`);
}

export const convert: Command = {
  usage: 'convert IN OUT',
  summary: 'rewrites a project as a .sb3 or as a folder',
  run(words) {
    const [from = '', to = ''] = readArguments(convert, words, {}, 2).files;
    const project = openProjectOrWorld(from);
    writeProject(project, to);
    for (const reason of beyondScratch(project)) warn(`Scratch itself cannot run this project. ${reason}`);
  },
};
