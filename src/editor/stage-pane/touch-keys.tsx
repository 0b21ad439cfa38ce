import { useLayoutEffect, useRef } from 'preact/hooks';
import { ScreenKeys } from '../../stage/pad/screen-keys.ts';
import type { Desk } from '../desk.ts';

export function TouchKeys({ desk: { stage, session } }: { desk: Desk }) {
  const host = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const keys = new ScreenKeys(stage);
    host.current?.append(keys.element);
    const stop = session.project.subscribe((project) => keys.follow(project));
    return () => {
      stop();
      keys.destroy();
    };
  }, [stage, session]);
  return <div ref={host} class="touch-keys" />;
}
