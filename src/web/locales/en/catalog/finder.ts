export const finder = {
  planner: { title: 'Find a time' },
} as const;
