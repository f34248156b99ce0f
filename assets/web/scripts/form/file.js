// Reads an opened file. The site tells from its start what it is, so nothing is guessed here.

const START = 512;

/**
 * The field that asks the site for a file's encoding.
 * @param {Blob} file
 */
export const fileField = async (file) =>
  `file=${new Uint8Array(await file.slice(0, START).arrayBuffer()).join()}`;

/**
 * @param {Blob} file
 * @param {string} encoding A byte order mark overrules it.
 * @returns {Promise<string>}
 */
export const fileText = (file, encoding) =>
  new Promise((give, fail) => {
    const reader = new FileReader();
    reader.onload = () => give(String(reader.result));
    reader.onerror = () => fail(reader.error);
    reader.readAsText(file, encoding);
  });
