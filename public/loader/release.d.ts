/** The files of this release, which the build writes into the service worker. */
declare const RELEASE: { id: string; hashed: string[]; fixed: string[] };
