import { zip } from './archive.ts';
import { checksProject, exerciseOf, VERSIONS } from './exercise.ts';
import type { Project } from './model.ts';
import { allTargets } from './targets.ts';
import { writeThalerJson } from './thaler-json.ts';
import { type AssetNamer, assetFileName, writeSb3 } from './write-sb3.ts';

interface Layout {
  /** A line for each block, variable and costume, so that a folder diffs well. */
  readonly readable?: boolean;
  readonly nameOf?: AssetNamer;
}

/** Breaks lines down to `depth` levels. */
function readableJson(value: unknown, depth: number, indent = ''): string {
  if (depth === 0 || typeof value !== 'object' || value === null) return JSON.stringify(value);
  const isList = Array.isArray(value);
  const lines = Object.entries(value)
    .filter(([, item]) => item !== undefined)
    .map(
      ([key, item]) =>
        `${indent} ${isList ? '' : `${JSON.stringify(key)}: `}${readableJson(item, depth - 1, `${indent} `)}`,
    );
  const inside = lines.length > 0 ? `\n${lines.join(',\n')}\n${indent}` : '';
  return isList ? `[${inside}]` : `{${inside}}`;
}

/** The project without its exercise; that exercise's settings; and its other parts, by the name of their file. */
function takeApart(project: Project): { main: Project; settings?: object; parts: [string, Project][] } {
  const exercise = exerciseOf(project);
  const open = project.exercise?.open;
  if (!exercise || !open) return { main: project, parts: [] };
  const { checks, starter, solution, work, ...settings } = exercise;
  const others = VERSIONS.flatMap((name): [string, Project][] => {
    const version = exercise[name];
    return version && name !== open ? [[`${name}.json`, version]] : [];
  });
  const parts: [string, Project][] = [...others, ['checks.json', checksProject(checks)]];
  return { main: exercise[open] ?? starter, settings: { open, ...settings }, parts };
}

/** What a `.sb3` holds, by name. */
export function projectFiles(
  project: Project,
  { readable, nameOf = assetFileName }: Layout = {},
): Map<string, Uint8Array> {
  const encode = (json: object) =>
    new TextEncoder().encode(readable ? `${readableJson(json, 4)}\n` : JSON.stringify(json));
  const { main, settings, parts } = takeApart(project);
  const assets = [main, ...parts.map(([, part]) => part)]
    .flatMap(allTargets)
    .flatMap(({ costumes, sounds }) => [...costumes, ...sounds])
    .filter(({ asset }) => asset.bytes.length > 0);
  return new Map([
    ...(project.otherFiles ?? []),
    ['project.json', encode(writeSb3(main, nameOf))],
    ['thaler.json', encode({ ...writeThalerJson(main), exercise: settings })],
    ...parts.map(
      ([name, part]) => [name, encode({ ...writeSb3(part, nameOf), thaler: writeThalerJson(part) })] as const,
    ),
    ...assets.map(({ asset }) => [nameOf(asset), asset.bytes] as const),
  ]);
}

/** The project as a `.sb3`. */
export const saveProject = (project: Project): Uint8Array => zip(projectFiles(project));
