// Reads an opened file that is not a picture.

/** A file up to this size is shown even if it is too long, so that a part can be picked from it. */
const MAX_FILE_BYTES = 65536;

/**
 * Returns the file's text, or the key of the message that says why it cannot be used.
 * @param {Blob} file
 * @returns {Promise<{ text: string } | { refusal: "pdf" | "workbook" | "notText" | "tooLong" }>}
 */
export async function readText(file) {
  const text = await textOf(file.slice(0, MAX_FILE_BYTES));
  if (text.startsWith("%PDF-")) return { refusal: "pdf" };
  if (text.startsWith("PK\x03\x04")) return { refusal: "workbook" };
  if (text.includes("\0")) return { refusal: "notText" };
  return file.size > MAX_FILE_BYTES ? { refusal: "tooLong" } : { text };
}

/**
 * Unlike `file.text()`, this follows a byte order mark to UTF-16.
 * @param {Blob} file
 * @returns {Promise<string>}
 */
export const textOf = (file) =>
  new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result));
    reader.onerror = () => reject(reader.error);
    reader.readAsText(file);
  });
