// Node's own types would give its globals to the whole web app, so only what the thread uses is declared.
declare module 'node:worker_threads' {
  export const parentPort: {
    on<Message>(event: 'message', listener: (message: Message) => void): void;
    postMessage(message: unknown): void;
  };
}
