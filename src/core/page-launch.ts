/** What `x16 play` tells the page that it serves, as JSON in the page's `#launch` element. Addresses are relative. */
export interface PageLaunch {
  /** The name of a bundled program to start. */
  bundled?: string;
  /** A program on the host. */
  served?: ServedProgram;
  /** A ROM image for this visit, which the page does not remember. */
  rom?: { name: string; url: string };
}

export interface ServedProgram {
  /** Where it is on the host. Its saved files are kept under this name. */
  place: string;
  /** The PRG, cartridge or SD card image to start. */
  name: string;
  url: string;
  /** Drive 8. This plus a path gives a file; a folder's path, ending in `/`, gives its `FileEntry[]` as JSON. */
  driveUrl: string;
  /** Its sources and symbols, as a `SourceBundle`. */
  sourcesUrl: string;
}
