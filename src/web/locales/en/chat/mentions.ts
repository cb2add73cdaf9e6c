export const mentions = {
  mentions: {
    list: 'People to mention',
    offered_one: '{{count}} person to mention. Enter picks them.',
    offered_other: '{{count}} people to mention. Choose with the arrow keys, then Enter.',
    more: '{{shown}} of {{total}}. Keep typing to find someone.',
    next: 'Next mention of you',
    silence: 'Silence mentions too',
  },
} as const;
