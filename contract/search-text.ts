/** Folds the ways of typing one name into one text. Names and queries both pass through it. */
export const foldForSearch = (text: string) =>
  text
    .normalize('NFKC') // also splits ำ into ํ + า, so that both spellings meet
    .replace(/[\s\u200b-\u200d\u2060-]/g, '')
    .replaceAll('เเ', 'แ')
    .replace(/\u0e4d([\u0e48-\u0e4b])/g, '$1\u0e4d') // a tone mark typed after the ํ
    .toLowerCase();
