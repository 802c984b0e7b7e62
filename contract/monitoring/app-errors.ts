export const ERRORS_PER_LOAD = 5;
export const FRAMES_PER_ERROR = 3;

export interface AppError {
  /** Its class, such as `TypeError`. */
  name: string;
  phrase: string;
  /** The route's pattern, without its values. */
  screen: string;
  /** The top of the stack, each as `file:line:column` in the app's own scripts. */
  frames: string[];
}

export const ERROR_NAME = /^[A-Z][A-Za-z]{0,39}$/;
export const FRAME = /^[\w-]{1,80}\.js:\d{1,6}:\d{1,8}$/;

const PHRASES = new RegExp(
  [
    String.raw`React error #\d{1,3}\b`,
    'Cannot (read|set) propert(y|ies)( of (undefined|null))?',
    'Cannot destructure',
    '(undefined|null) is not an object',
    'is not (a function|a constructor|iterable|defined|valid JSON)',
    "Can't find variable",
    "can't access property",
    'before initialization',
    'Maximum call stack size exceeded',
    'too much recursion',
    'Invalid (URL|time value|array length)',
    'Unexpected (token|end of JSON input)',
    'Failed to fetch',
    'Load failed',
    'not a child of this node',
    '[Qq]uota',
    'A part of the app did not load',
  ].join('|'),
);

/** A message may quote what the user typed, so only a fixed phrase of it is kept. An unknown one gives ''. */
export const phraseOf = (message: string) => PHRASES.exec(message)?.[0] ?? '';
