export const MAX_FILE_MB = 64;
/** The pictures of one import in the back office. */
export const MAX_PICTURES = 5000;
export const MAX_PICTURES_MB = 500;

/** One upload holds up to this many bytes, in up to this many pieces. */
export const PIECE_BYTES = 512 * 1024;
export const MAX_PIECES = 25;

/** An import is deleted this long after it was last touched. */
export const IMPORT_KEPT_DAYS = 7;
