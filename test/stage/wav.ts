/** A WAV file at 22,050 samples a second; 16-bit mono unless told otherwise. */
export function wav({ format = 1, channels = 1, blockSize = 2, bits = 16, data }) {
  const header = Buffer.alloc(44);
  header.write('RIFF....WAVEfmt ');
  header.writeUInt32LE(36 + data.length, 4);
  header.writeUInt32LE(16, 16);
  header.writeUInt16LE(format, 20);
  header.writeUInt16LE(channels, 22);
  header.writeUInt32LE(22050, 24);
  header.writeUInt32LE(22050 * blockSize, 28);
  header.writeUInt16LE(blockSize, 32);
  header.writeUInt16LE(bits, 34);
  header.write('data', 36);
  header.writeUInt32LE(data.length, 40);
  return Uint8Array.from([...header, ...data]);
}
