import { existsSync, mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { basename, dirname, join, resolve, sep } from 'node:path';
import { refuseIfHuge } from '../project/archive.ts';
import type { Project } from '../project/model.ts';
import { type Opened, openFiles, openProject } from '../project/open.ts';
import { Refusal } from '../project/refusal.ts';

const CAUSES: Record<string, string> = {
  ENOENT: 'there is no such file or folder',
  EACCES: 'permission is denied',
  EISDIR: 'it is a folder',
  ENOTDIR: 'part of that path is a file, not a folder',
  EEXIST: 'a file of that name is in the way',
  ENOSPC: 'the disk is full',
};

/** Turns what the file system throws into a sentence. */
export function attempt<T>(verb: string, path: string, action: () => T): T {
  try {
    return action();
  } catch (error) {
    const { code, message } = error as NodeJS.ErrnoException;
    if (error instanceof Refusal || !code) throw error;
    throw new Refusal(`Cannot ${verb} ${path}: ${CAUSES[code] ?? message}.`);
  }
}

export const readBytes = (path: string): Uint8Array => attempt('read', path, () => readFileSync(path));

export const writeBytes = (path: string, bytes: Uint8Array): void =>
  attempt('write', path, () => writeFileSync(path, bytes));

/** The files directly in a folder. Sub-folders are no part of a project. */
function readFolder(folder: string): Map<string, Uint8Array> {
  const files = readdirSync(folder)
    .filter((name) => !name.startsWith('.'))
    .map((name) => ({ name, stats: statSync(join(folder, name)) }))
    .filter(({ stats }) => stats.isFile());
  refuseIfHuge(files.reduce((total, { stats }) => total + stats.size, 0));
  return new Map(files.map(({ name }) => [name, readFileSync(join(folder, name))]));
}

/** A `project.json` finds its costumes and sounds beside it, if they are there. */
function withNeighbours(path: string): Map<string, Uint8Array> {
  const json = readFileSync(path);
  const isItsOwn = (name: string) => name === 'thaler.json' || json.includes(`"${name}"`);
  const names = readdirSync(dirname(path)).filter((name) => name.includes('.') && isItsOwn(name));
  return new Map([
    ...names.map((name) => [name, readFileSync(join(dirname(path), name))] as const),
    ['project.json', json],
  ]);
}

export const readProject = (path: string): Opened =>
  attempt('read', path, () => {
    if (statSync(path).isDirectory()) {
      return openFiles(existsSync(join(path, 'project.json')) ? readFolder(path) : new Map());
    }
    return basename(path) === 'project.json' ? openFiles(withNeighbours(path)) : openProject(readFileSync(path));
  });

/** Writes only inside the folder, whatever the names say. Gives the names that it left out. */
export function writeFolder(folder: string, files: ReadonlyMap<string, Uint8Array>): string[] {
  const root = resolve(folder) + sep;
  const isInside = (name: string) => resolve(root, name).startsWith(root) && !name.includes('\0');
  for (const [name, bytes] of files) {
    if (!isInside(name)) continue;
    const path = resolve(root, name);
    attempt('write', folder, () => mkdirSync(dirname(path), { recursive: true }));
    writeBytes(path, bytes);
  }
  return [...files.keys()].filter((name) => !isInside(name));
}

export const warn = (sentence: string): void => console.error(`warning: ${sentence}`);

/** Opens a project, and passes its repairs on as warnings. */
export function openWithWarnings(path: string): Project {
  const { project, notices } = readProject(path);
  for (const notice of notices) warn(notice);
  return project;
}
