// Packs and unpacks a POSIX ustar archive, since a download is one file and a certificate is a folder.

const block = 512;

/**
 * @param {Map<string, Blob>} files By their paths, of under 100 ASCII characters.
 * @returns {BlobPart[]}
 */
export function tar(files) {
  const parts = [...files].flatMap(([path, content]) => {
    const header = new Uint8Array(block);
    const write = (/** @type {number} */ offset, /** @type {string} */ field) =>
        header.set(new TextEncoder().encode(field), offset);
    const octal = (/** @type {number} */ number, digits = 11) => `${number.toString(8).padStart(digits, '0')}\0`;
    write(0, path);
    write(
        100, octal(0o644, 7) + octal(0, 7) + octal(0, 7) + octal(content.size) + octal(Math.floor(Date.now() / 1000)));
    write(148, `${' '.repeat(8)}0`);  // the checksum counts as spaces, and the type is a plain file
    write(257, 'ustar\x0000');
    write(148, octal(header.reduce((sum, byte) => sum + byte), 6));
    return [header, content, new Uint8Array((block - content.size % block) % block)];
  });
  return [...parts, new Uint8Array(2 * block)];
}

/**
 * @param {Blob} archive
 * @returns {Promise<File[]>} Without their folders, and as far as the archive is sound.
 */
export async function untar(archive) {
  const files = [];
  for (let at = 0; at < archive.size;) {
    const start = at;
    const field = async (/** @type {number} */ offset, /** @type {number} */ length) =>
        (await archive.slice(start + offset, start + offset + length).text()).split('\0')[0];
    const size = parseInt(await field(124, 12), 8);
    if (!(size >= 0)) break;
    at += block;
    files.push(new File([archive.slice(at, at + size)], (await field(0, 100)).replace(/.*\//, '')));
    at += Math.ceil(size / block) * block;
  }
  return files;
}
