export const accounts = {
  session: {
    login_required: 'Please log in to access this page',
    session_expired: 'Session expired',
    logging_in_again: 'You are logged out. Logging in again…',
    failed: 'Authentication failed',
  },
} as const;
