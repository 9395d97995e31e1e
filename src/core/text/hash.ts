/** FNV-1a. Every hash is also a seed. */
export function hash32(source: string): number {
  let hash = 0x811c9dc5;
  for (let index = 0; index < source.length; index += 1)
    hash = Math.imul(hash ^ source.charCodeAt(index), 0x01000193);
  return hash >>> 0;
}
