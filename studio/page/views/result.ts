import { byId } from '../dom.ts';

/** The two lines under the reels. */
export function showResult(caption: string, headline = '', tone: 'plain' | 'win' | 'problem' = 'plain'): void {
  byId('result').dataset.tone = tone;
  byId('result-caption').textContent = caption;
  byId('result-headline').textContent = headline;
}

export function announce(...sentences: string[]): void {
  byId('announcer').textContent = sentences.join('. ');
}
