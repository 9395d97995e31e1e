// A worker whose one job is to register the service worker. `registerAside` in status.ts says why.

const done = (): void => postMessage('done');
navigator.serviceWorker.register(self.name).then(done, done);

export {};
