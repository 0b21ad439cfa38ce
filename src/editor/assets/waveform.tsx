import { useEffect, useState } from 'preact/hooks';
import type { Sound } from '../../project/model.ts';
import { bufferOf } from '../../stage/sound/decode.ts';

const BARS = 90;

/** A path of upright strokes, each as tall as the loudest sample in its stretch of the sound. */
function outline(samples: Float32Array): string {
  const stretch = samples.length / BARS;
  const peaks = Array.from({ length: BARS }, (_, bar) =>
    samples.subarray(bar * stretch, (bar + 1) * stretch).reduce((peak, sample) => Math.max(peak, Math.abs(sample)), 0),
  );
  const loudest = Math.max(...peaks, 0.1);
  return peaks.map((peak, bar) => `M${bar} ${-peak / loudest}V${peak / loudest}`).join('');
}

export function Waveform({ sound: { asset } }: { sound: Sound }) {
  const [path, setPath] = useState('');
  useEffect(() => {
    let wanted = true;
    void bufferOf(asset).then((buffer) => wanted && setPath(buffer ? outline(buffer.getChannelData(0)) : ''));
    return () => {
      wanted = false;
    };
  }, [asset]);
  return (
    <svg class="waveform" viewBox={`-1 -1.1 ${BARS + 1} 2.2`} preserveAspectRatio="none" aria-hidden="true">
      <path d={path} stroke-width="3" stroke-linecap="round" vector-effect="non-scaling-stroke" />
    </svg>
  );
}
