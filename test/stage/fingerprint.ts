import { makeAsset } from '../../src/project/ids.ts';

/** All that has to be the same on every device. */
export function fingerprint(replay) {
  const { scene, layers } = replay.runtime;
  return {
    state: JSON.stringify(replay.state()),
    pen: makeAsset(scene.pen.pixels(), 'rgba').id,
    picture: makeAsset(scene.picture(layers).data, 'rgba').id,
  };
}
