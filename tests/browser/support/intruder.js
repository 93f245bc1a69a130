// What a script or markup that found its way into the page might try.
import { once } from "node:events";
import { createServer } from "node:http";

/** A server at another origin, which would hand anyone a script, and notes every request. */
export async function serveElsewhere() {
  const requests = [];
  const server = createServer((request, response) => {
    requests.push(request.url);
    response.writeHead(200, { "Content-Type": "text/javascript", "Access-Control-Allow-Origin": "*", Connection: "close" });
    response.end("self.intrusions?.push('foreign script');");
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  return { url: `http://127.0.0.1:${server.address().port}/`, requests, stop: () => once(server.close(), "close") };
}

/** Runs in the page: tries each way in, and returns those that worked. */
export async function intrusions(url) {
  window.intrusions = [];
  // The browser lets the test driver's own call evaluate text, but not a later task.
  await new Promise((resolve) => setTimeout(resolve));
  const add = (tag, properties) => document.head.appendChild(Object.assign(document.createElement(tag), properties));
  const settled = (element) => new Promise((resolve) => Object.assign(element, { onload: resolve, onerror: resolve }));

  add("script", { textContent: "intrusions.push('inline script')" });
  const button = add("button");
  button.setAttribute("onclick", "intrusions.push('inline handler')");
  button.click();
  await settled(add("script", { src: `${url}script.js` }));
  await settled(add("img", { src: `${url}picture.png` }));
  await Promise.allSettled([
    fetch(url).then(() => window.intrusions.push("fetch")),
    Promise.resolve().then(() => window.eval("intrusions.push('eval')")),
  ]);
  return window.intrusions;
}
