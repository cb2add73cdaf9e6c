import { keepPreviousData, useQuery } from '@tanstack/react-query';
import type { BestTimes } from '#contract/plans/grid.ts';
import type { Plan } from '#contract/plans/shapes.ts';
import { type BestTimesView, usePlanCalls } from '../calls.ts';

export type RatedTime = BestTimes['times'][number];

/** The last reply stays on screen while another view of it is read. */
export const useBestTimes = (plan: Plan, view: BestTimesView = {}, enabled = true) =>
  useQuery({ ...usePlanCalls(plan).bestTimes(view), placeholderData: keepPreviousData, enabled });
