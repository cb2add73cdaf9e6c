import type { Friend } from '#contract/friends/friends.ts';

export const isClose = ({ label }: Friend) => label === 'close_friend';

export const closeFirst = (friends: Friend[]) => friends.toSorted((a, b) => Number(isClose(b)) - Number(isClose(a)));
