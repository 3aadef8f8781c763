"""WebKit and Firefox, as Debian builds them. Playwright drives only its own builds of these."""

import os
import shutil
import subprocess
from contextlib import contextmanager

import pytest
from selenium import webdriver
from selenium.common.exceptions import StaleElementReferenceException
from selenium.webdriver.support.wait import WebDriverWait

# The button, link or choice whose words begin so; in the sheet, if that is open.
CONTROL = """
  const scope = document.querySelector(arguments[1]) ?? document.querySelector("main");
  const found = [...scope.querySelectorAll("button, a, label, summary")].find(
    (each) => `${each.innerText.trim()} `.replace(/\\s+/g, " ").startsWith(`${arguments[0]} `)
      && each.getClientRects().length);
  found?.scrollIntoView({ block: "center" });
  return found;
"""


def program(name):
    if not (path := shutil.which(name)):
        why = f"this test needs {name} on PATH"
        pytest.fail(why) if os.environ.get("CI") else pytest.skip(why)
    return path


@contextmanager
def display():
    """WebKitGTK has no headless mode. Xvfb picks a free display, and prints its number."""
    command = [program("Xvfb"), "-displayfd", "1", "-nolisten", "tcp"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        try:
            yield f":{server.stdout.readline().strip()}"
        finally:
            server.terminate()


@contextmanager
def webkit():
    driver = program("WebKitWebDriver")
    with display() as screen:
        # With no graphics card, compositing is done in software and is slow.
        env = os.environ | {"DISPLAY": screen, "WEBKIT_DISABLE_COMPOSITING_MODE": "1"}
        with webdriver.WebKitGTK(service=webdriver.WebKitGTKService(driver, env=env)) as browser:
            yield browser


@contextmanager
def firefox():
    options = webdriver.FirefoxOptions()
    options.binary_location = program("firefox-esr")
    options.add_argument("-headless")
    with webdriver.Firefox(options, webdriver.FirefoxService(program("geckodriver"))) as browser:
        yield browser


class Handset:
    """As `Phone`, over WebDriver."""

    def __init__(self, browser):
        self.browser = browser
        browser.set_window_size(360, 740)

    def until(self, script, *arguments):
        wait = WebDriverWait(self.browser, 30, 0.05, [StaleElementReferenceException])
        return wait.until(lambda b: b.execute_script(script, *arguments), f"{script} {arguments}")

    def tap(self, *names, within="#sheet[open]"):
        """Each waits for its answer, and for the guard against double taps to lift."""
        for name in names:
            self.until("return !document.body.matches('.just-tapped, .sending')")
            self.until(CONTROL, name, within).click()
            self.until("return !document.querySelector('.sending, #sheet-body.htmx-request')")

    def sees(self, words, where="#latest"):
        script = "return document.querySelector(arguments[0])?.textContent.includes(arguments[1])"
        self.until(script, where, words)
