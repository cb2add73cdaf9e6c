export const sleep = (delay: number) => new Promise<undefined>((resolve) => setTimeout(resolve, delay));

/** Gives undefined if `work` takes longer than `patience`. The work itself is not stopped. */
export const waitAtMost = <Result>(patience: number, work: Promise<Result>) => Promise.race([work, sleep(patience)]);
