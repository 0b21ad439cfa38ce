// A worker does not inherit the page's content security policy. This one is all that can reach another host.
addEventListener('message', ({ data: address }: MessageEvent<string>) => {
  fetch(address, { credentials: 'omit', referrerPolicy: 'no-referrer' })
    .then((response) => (response.ok ? response.arrayBuffer() : null))
    .then(
      (buffer) => postMessage(buffer),
      () => postMessage(null),
    );
});
