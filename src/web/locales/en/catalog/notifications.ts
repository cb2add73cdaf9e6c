export const notifications = {
  push: {
    label: 'Push on this device',
    hint: 'Even when the app is closed.',
    ask: 'Know when a friend writes',
    ask_hint: 'Get messages and invitations even when the app is closed.',
    accept: 'Turn on notifications',
    later: 'Not now',
    on: 'Notifications are on',
    failed: 'Permission denied or subscription failed',
    blocked: 'This browser blocks our notifications. Allow them in its site settings, then reload.',
    ios_tab: 'On an iPhone or iPad, add Bientôt to your Home Screen from the Share menu, then turn push on there.',
    insecure: 'Push needs HTTPS. Ask whoever runs this server for an https:// address.',
    unsupported: 'This browser can’t receive pushes. Update it, or try another.',
    not_ready: 'Push isn’t ready yet. In a private window, it may never be.',
  },
} as const;
