"""A phone whose browser can be closed and opened again, at the end of a line that can be cut."""

from playwright.sync_api import expect

from tests.browser.phones import Phone, signal_returns
from tests.browser.proxy import NO_SIGNAL
from tests.chromium import CHROMIUM, QUIET
from tests.live.seed import PASSWORD

# Python has to start and compile, which takes many seconds even on an idle machine.
PATIENCE = 180_000


class Handset(Phone):
    def __init__(self, playwright, line, profile, **options):
        self.playwright, self.line, self.profile = playwright, line, profile
        self.options, self.faults, self.taps = options, [], 0
        self.open()

    def open(self):
        self.context = self.playwright.chromium.launch_persistent_context(
            self.profile,
            executable_path=CHROMIUM,
            args=QUIET,
            base_url=self.line.url,
            viewport={"width": 360, "height": 740},
            **self.options,
        )
        self.context.set_default_timeout(PATIENCE)
        self.page = self.context.pages[0]
        self.page.on("pageerror", lambda error: self.faults.append(str(error)))
        self.page.on("console", self._note_breach)

    def _note_breach(self, message):
        if "Content Security Policy" in message.text or "PythonError" in message.text:
            self.faults.append(message.text)

    def close(self):
        self.context.close()

    def sign_in(self, username, then=None):
        if then:
            self.page.goto(f"/sign-in/?next={then}")
        self.page.get_by_label("Username").fill(username)
        self.page.get_by_label("Password").fill(PASSWORD)
        self.button("Sign in").click()

    def button(self, name):
        return self.page.get_by_role("button", name=name)

    def get_ready(self):
        self.button("Keep ready for no signal").click()
        self.page.locator("#ready .up, #ready .error:not(:empty)").wait_for()
        assert "Ready for no signal" in (said := self.page.inner_text("#ready")), said

    def is_up_to_date(self):
        """Waits until the kit has caught up with the page."""
        self.until("""(await shelves.kits.get(location.pathname))?.revision
            === Number(document.getElementById("now").dataset.revision)""")

    def until(self, condition):
        self.page.wait_for_load_state()
        self.page.evaluate(f"""async () => {{
            for (let tries = 0; !({condition}); tries += 1) {{
                if (tries > {PATIENCE // 100}) throw new Error("It never came true.");
                await new Promise((resolve) => setTimeout(resolve, 100));
            }}
        }}""")

    def lose_signal(self):
        self.line.instead = NO_SIGNAL

    def find_signal(self):
        self.line.instead = None
        signal_returns(self.page)

    def play_here(self):
        self.button("Play on this phone").click()
        self.page.locator("html[data-on-phone]").wait_for()
        self.page.wait_for_load_state()

    def is_back_on_the_server(self):
        self.page.locator("html:not([data-on-phone]) #now").wait_for()
        self.page.wait_for_load_state()

    def logs(self):
        return self.page.evaluate("shelves.logs.all()")

    def settle(self):
        expect(self.page.locator("body.sending")).to_have_count(0, timeout=PATIENCE)

    def sees(self, words, where="#latest"):
        expect(self.page.locator(where)).to_contain_text(words, timeout=PATIENCE)

    def step(self, *names):
        """Whatever the rules then ask, Turfwar rolls, or gets the first answer."""
        self.tap(*names)
        while self.page.locator("[name=question]").count():
            self.page.locator("[name=rest], [name=choice]").first.click()
            self.settle()

    def play_to_the_end(self):
        while "Confirm the result" not in (words := self.page.inner_text("#next").strip()):
            self.step("End the half" if words.startswith("Touchdown") else words.split("\n")[0])
