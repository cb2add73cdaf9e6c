export interface Voter {
  id: string;
  name: string;
  imageUrl: string | null;
  isMe?: boolean;
}

export interface ChoiceResult {
  text: string;
  count: number;
  isPicked: boolean;
  isFromBlocked: boolean;
  /** Those who can be named, me first. There may be fewer than `count`. */
  voters: Voter[];
}

/** A question as one person sees it, whether it is in a chat or on a plan. */
export interface Results {
  isMultiple: boolean;
  voterCount: number;
  choices: ChoiceResult[];
}
