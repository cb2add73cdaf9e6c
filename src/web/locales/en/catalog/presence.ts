export const presence = {
  live: {
    online: 'Online',
    connecting: 'Connecting…',
    disconnected: 'The connection is lost. New messages will arrive once it is back.',
    reconnect: 'Reconnect',
    request: '{{name}} sent you a friend request',
    accepted: '{{name}} accepted your friend request',
    declined: '{{name}} declined your friend request',
  },
} as const;
