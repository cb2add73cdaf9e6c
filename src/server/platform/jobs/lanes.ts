/**
 * How many jobs of each lane a node runs at once. The lanes of pushes and syncs are wide, because those jobs mostly
 * wait for other servers, which costs little. The memory of syncs has a limit of its own.
 */
export const LANE_WIDTHS = { timed: 4, push: 64, mail: 8, sync: 256, upkeep: 4 };

export type Lane = keyof typeof LANE_WIDTHS;

/** Whose share of a lane a job uses. */
export interface JobOwner {
  /** The account that the job is for. The jobs of one kind that have none count as one account. */
  userId?: string;
  /** The server that the job calls. */
  host?: string;
}
