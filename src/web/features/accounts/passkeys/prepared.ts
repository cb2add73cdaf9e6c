import { PASSKEY_CHALLENGE_LIFETIME, PASSKEY_PROMPT_TIMEOUT } from '#contract/limits.ts';

/** Options that are no older than this outlast the prompt that they start. */
export const OPTIONS_KEEP = PASSKEY_CHALLENGE_LIFETIME - PASSKEY_PROMPT_TIMEOUT;

/** Fetches a prompt's options ahead of the tap that needs them, for the sake of older Safari. Each is used once. */
export function prepared<Options>(fetchOptions: () => Promise<Options>) {
  let kept: { options: Options; until: number } | undefined;
  function drop(): void {
    kept = undefined;
  }
  return {
    drop,
    async prepare(): Promise<Options> {
      drop();
      const options = await fetchOptions();
      kept = { options, until: Date.now() + OPTIONS_KEEP };
      return options;
    },
    take(): Options | Promise<Options> {
      const taken = kept;
      drop();
      return taken && Date.now() < taken.until ? taken.options : fetchOptions();
    },
  };
}
