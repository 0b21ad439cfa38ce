import { definitionOf } from '../../blocks/index.ts';
import type { Monitor, Value } from '../project/model.ts';
import type { ListData, VariableData } from './data.ts';
import type { Runtime } from './runtime.ts';
import type { Sprite } from './sprite.ts';

export const monitorOwner = ({ troupe }: Runtime, { targetId }: Monitor): Sprite | undefined =>
  targetId === null ? troupe.stage : troupe.roles.get(targetId)?.original;

/** The variable behind a monitor. A slider sets its `value`. */
export const monitoredVariable = (runtime: Runtime, monitor: Monitor): VariableData | undefined =>
  monitorOwner(runtime, monitor)?.variables.find(({ id }) => id === monitor.id);

export const monitoredList = (runtime: Runtime, monitor: Monitor): ListData | undefined =>
  monitorOwner(runtime, monitor)?.lists.find(({ id }) => id === monitor.id);

/** What a monitor other than a list's shows, or nothing if what it watches is gone or unknown. */
export function monitorValue(runtime: Runtime, monitor: Monitor): Value | undefined {
  if (monitor.opcode === 'data_variable') return monitoredVariable(runtime, monitor)?.value;
  const sprite = monitorOwner(runtime, monitor);
  const definition = definitionOf(monitor.opcode);
  if (!sprite || !definition?.read) return undefined;
  const fields = Object.keys(definition.inputs).map((name) => [name, monitor.params[name] ?? '']);
  return definition.read({ sprite, runtime }, Object.fromEntries(fields));
}
