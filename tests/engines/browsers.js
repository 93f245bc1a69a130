// Firefox and WebKitGTK, through WebDriver. Playwright can drive only its own patched builds of them.
import { Capabilities, WebDriver } from "selenium-webdriver";
import firefox from "selenium-webdriver/firefox.js";
import http from "selenium-webdriver/http/index.js";
import { findFreePort } from "selenium-webdriver/net/portprober.js";
import { DriverService } from "selenium-webdriver/remote/index.js";
import { findProgram } from "../browser/support/programs.js";

function program(...names) {
  const path = findProgram(names);
  if (!path) throw new Error(`${names[0]} was not found: ./dev test engines installs it`);
  return path;
}

function startFirefox() {
  const options = new firefox.Options().setBinary(program("firefox-esr", "firefox")).addArguments("--headless");
  options.setPreference("ui.prefersReducedMotion", 1);
  return firefox.Driver.createSession(options, new firefox.ServiceBuilder(program("geckodriver")).build());
}

/** It has no headless mode, so it needs a display. */
async function startWebKit() {
  const port = await findFreePort();
  const service = new DriverService(program("WebKitWebDriver"), { port, args: [`--port=${port}`], loopback: true });
  const executor = new http.Executor(new http.HttpClient(await service.start()));
  return WebDriver.createSession(executor, new Capabilities(), () => service.kill());
}

/** Each starts a browser with empty storage. */
export const BROWSERS = { Firefox: startFirefox, WebKit: startWebKit };
