import { existsSync, statSync } from 'node:fs';
import { extname } from 'node:path';
import { beyondScratch } from '../../blocks/portability.ts';
import { Refusal } from '../project/refusal.ts';
import { projectFiles, saveProject } from '../project/save.ts';
import { type Command, readArguments } from './arguments.ts';
import { warn, writeBytes, writeFolder } from './files.ts';
import { openProjectOrWorld } from './world.ts';

const isFolder = (path: string) =>
  !/^\.[a-z]\w*$/i.test(extname(path)) || /[/\\]$/.test(path) || (existsSync(path) && statSync(path).isDirectory());

export const convert: Command = {
  usage: 'convert IN OUT',
  summary: 'rewrites a project as a .sb3 or as a folder',
  run(words) {
    const [from = '', to = ''] = readArguments(convert, words, {}, 2).files;
    const isArchive = /\.sb3$/i.test(to);
    if (!isArchive && !isFolder(to)) throw new Refusal(`Cannot write ${to}: the result can be a .sb3 or a folder.`);
    const project = openProjectOrWorld(from);
    if (isArchive) {
      writeBytes(to, saveProject(project));
      for (const reason of beyondScratch(project)) warn(`Scratch itself cannot run this project. ${reason}`);
    } else {
      const leftOut = writeFolder(to, projectFiles(project, { readable: true }));
      for (const name of leftOut) warn(`${JSON.stringify(name)} would lie outside the folder, and is left out.`);
    }
  },
};
