/** The sign of a horizontal distance that runs the way the page is read. */
export const forward = () => (document.dir === 'rtl' ? -1 : 1);

/** The direction of a text's first letter, as `dir="auto"` finds it, but in a form that a selector can see. */
export const directionOf = (text: string) => (/^\P{L}*[\u0590-\u08ff]/u.test(text) ? 'rtl' : 'ltr');
