// What pages and the service worker both know.

/** The cache in which a shared picture or text waits for the form, under the key `/`. */
export const SHARED = "sudolink:shared";
