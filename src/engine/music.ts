import type { Target } from '../project/model.ts';

/** In the order of Scratch's menus, whose numbers count from 1. */
export const DRUMS = [
  'Snare Drum',
  'Bass Drum',
  'Side Stick',
  'Crash Cymbal',
  'Open Hi-Hat',
  'Closed Hi-Hat',
  'Tambourine',
  'Hand Clap',
  'Claves',
  'Wood Block',
  'Cowbell',
  'Triangle',
  'Bongo',
  'Conga',
  'Cabasa',
  'Guiro',
  'Vibraslap',
  'Cuica',
] as const;

export const INSTRUMENTS = [
  'Piano',
  'Electric Piano',
  'Organ',
  'Guitar',
  'Electric Guitar',
  'Bass',
  'Pizzicato',
  'Cello',
  'Trombone',
  'Clarinet',
  'Saxophone',
  'Flute',
  'Wooden Flute',
  'Bassoon',
  'Choir',
  'Vibraphone',
  'Music Box',
  'Steel Drum',
  'Marimba',
  'Synth Lead',
  'Synth Pad',
] as const;

export type Drum = (typeof DRUMS)[number];
export type Instrument = (typeof INSTRUMENTS)[number];

export interface Note {
  readonly instrument: Instrument;
  /** As in MIDI: 60 is middle C, and a step is a semitone. */
  readonly pitch: number;
  readonly seconds: number;
}

/** Makes music heard. Scripts never wait for it: they count beats by the clock. Volumes go from 0 to 100. */
export interface Band {
  playNote(note: Note, volume: number): void;
  playDrum(drum: Drum, volume: number): void;
  silence(): void;
}

const USUAL_TEMPO = 60;

/** In beats a minute. Scratch keeps it with the stage. */
export function tempoOf({ extra }: Target): number {
  return typeof extra?.tempo === 'number' && extra.tempo > 0 ? extra.tempo : USUAL_TEMPO;
}

export const withTempo = (stage: Target, tempo: number): Target =>
  tempo === tempoOf(stage) ? stage : { ...stage, extra: { ...stage.extra, tempo } };
