/** 32-bit FNV-1a. Snapshot files and the names of stored SD card changes hold it, so it can never change. */
export function checksum(data: Uint8Array): number {
  let hash = 0x811c9dc5;
  for (let i = 0; i < data.length; i++) hash = Math.imul(hash ^ data[i], 0x01000193);
  return hash;
}
