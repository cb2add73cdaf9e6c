export type OutboundFault =
  | 'unreachable'
  | 'timed_out'
  | 'bad_certificate'
  | 'address_refused'
  | 'not_encrypted'
  | 'redirect_loop'
  | 'redirected_elsewhere'
  | 'provider_error'
  | 'too_large'
  | 'cut_short';

/** The error holds neither the address, which may be a secret, nor anything that the server sent. */
export class OutboundError extends Error {
  readonly fault: OutboundFault;

  constructor(fault: OutboundFault) {
    super(fault);
    this.fault = fault;
  }
}
