// Packs files as a POSIX ustar archive, since a download is one file and a certificate is a folder.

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
