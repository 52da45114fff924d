"""WebKit and Firefox, through WebDriver, since Playwright drives only its own builds of them."""

import os
import shutil
import subprocess
from contextlib import contextmanager
from functools import partial

import pytest
from selenium import webdriver
from selenium.common import TimeoutException, WebDriverException
from selenium.webdriver.common.by import By
from selenium.webdriver.common.keys import Keys
from selenium.webdriver.support.wait import WebDriverWait

from tests.site.serving import PATIENCE_SECONDS
from tests.widths import TOO_WIDE

_COVERED_NAMES = """
const words = part => {
  const range = new Range();
  range.selectNodeContents(part);
  return [...range.getClientRects()];
};
const meet = (a, b) =>
  a.left < b.right - 1 && b.left < a.right - 1 && a.top < b.bottom - 1 && b.top < a.bottom - 1;
return [...document.querySelectorAll(".board bdi")].filter(name => {
  const others = [...name.closest(".board").querySelectorAll("button, .number, .more")];
  return others.some(other => words(name).some(box => meet(box, other.getBoundingClientRect())));
}).map(name => name.textContent);
"""


def _program(*names):
    found = next(filter(None, map(shutil.which, names)), None)
    return found or (pytest.fail if os.environ.get("CI") else pytest.skip)(f"no {names[0]} on PATH")


@contextmanager
def _virtual_screen():
    command = [_program("Xvfb"), "-displayfd", "1", "-screen", "0", "1280x1024x24", "-nolisten", "tcp"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as screen:
        try:
            yield f":{int(screen.stdout.readline())}"
        finally:
            screen.terminate()


@contextmanager
def webkit():
    driver, options = _program("WebKitWebDriver"), webdriver.WebKitGTKOptions()
    with _virtual_screen() as display:
        service = webdriver.WebKitGTKService(
            driver, env=os.environ | {"DISPLAY": display, "GDK_BACKEND": "x11"}
        )
        with webdriver.WebKitGTK(options, service) as browser:
            yield User(browser)


@contextmanager
def firefox():
    options = webdriver.FirefoxOptions()
    options.binary_location = _program("firefox-esr", "firefox")
    options.add_argument("-headless")
    with webdriver.Firefox(options, webdriver.FirefoxService(_program("geckodriver"))) as browser:
        yield User(browser)


class User:
    """Each step is tried until it works, since the page may still be changing."""

    def __init__(self, browser):
        self.browser = browser
        self._wait = WebDriverWait(browser, PATIENCE_SECONDS, 0.2, [WebDriverException])

    def at_width(self, pixels):
        self.browser.set_window_size(pixels, 900)
        self._wait.until(lambda browser: abs(browser.execute_script("return innerWidth") - pixels) < 30)
        return self

    def open(self, address):
        self.browser.get(address)
        return self

    def _use_shown(self, path, use):
        def attempt(browser):
            shown = [part for part in browser.find_elements(By.XPATH, path) if part.is_displayed()]
            if shown:
                browser.execute_script("arguments[0].scrollIntoView({block: 'center'})", shown[-1])
                use(shown[-1])
            return shown

        self._wait.until(attempt, f"nothing usable at {path}")
        return self

    def tap(self, text, board=None):
        within = f"//*[@id='board-{board}']" if board else "//body"
        return self._use_shown(f'{within}//*[text()[normalize-space()="{text}"]]', lambda part: part.click())

    def fill(self, **fields):
        def type_in(field, text):
            field.clear()
            field.send_keys(text.replace("\n", Keys.ENTER))

        for name, text in fields.items():
            self._use_shown(f"//*[@name='{name}']", partial(type_in, text=text))
        return self

    def text_of(self, selector):
        return self._wait.until(lambda browser: browser.find_element(By.CSS_SELECTOR, selector).text)

    def sees(self, text):
        self._wait.until(
            lambda browser: text in browser.execute_script("return document.body.innerText"), text
        )
        self._finds_nothing(f"return ({TOO_WIDE})()")
        self._finds_nothing(_COVERED_NAMES)
        return self

    def _finds_nothing(self, script):
        try:
            self._wait.until(lambda browser: browser.execute_script(script) == [])
        except TimeoutException:
            pytest.fail(f"found {self.browser.execute_script(script)}")
