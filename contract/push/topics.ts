export const PUSH_TOPICS = ['replies', 'applications', 'draws', 'promotions'] as const;
export type PushTopic = (typeof PUSH_TOPICS)[number];
