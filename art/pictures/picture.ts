export interface Picture {
  /** Relative to the repository root. */
  path: string;
  draw: () => Promise<Buffer | string> | string;
}

export const MEDIA_DIR = 'server/demo/media';
export const STUDIO_PUBLIC_DIR = 'studio/page/public';
