"""The playground's page, driven in the chromium that is installed on this machine."""

import re
import shutil
from contextlib import asynccontextmanager

from playwright.async_api import async_playwright

CHROMIUM = next(filter(None, map(shutil.which, ["chromium", "chromium-browser", "chrome"])), None)
PHONE = {"width": 420, "height": 2000}
DESKTOP = {"width": 1100, "height": 2000}


class Page:
    def __init__(self, page):
        self.page = page

    @classmethod
    @asynccontextmanager
    async def open(cls, url, size, scale=1):
        async with async_playwright() as playwright:
            browser = await playwright.chromium.launch(executable_path=CHROMIUM)
            page, errors = await browser.new_page(viewport=size, device_scale_factor=scale), []
            page.on("pageerror", errors.append)
            await page.goto(url)
            yield cls(page)
            await browser.close()
            assert not errors

    @property
    def messages(self):
        return self.page.locator("#messages")

    def message(self, text):
        return self.messages.locator("article", has_text=text).last

    async def idle(self):
        """Until a picture has loaded, the buttons under it may still move."""
        await self.page.locator("body[aria-busy=false]").wait_for()
        await self.page.evaluate(
            "Promise.all([...document.images].map(i => i.decode().catch(() => 0)))"
        )

    async def select(self, name, label):
        await self.idle()
        await self.page.locator(f"#{name}").select_option(label=label)
        await self.idle()

    async def become(self, name):
        await self.select("player", name)

    async def skip(self, span):
        await self.select("skip", span)
        await self.page.locator("#clock", has_not_text="⏩").wait_for(timeout=90_000)

    async def run(self, command):
        await self.idle()
        await self.page.locator("#typed").fill(command)
        await self.page.locator("#typed").press("Enter")
        await self.page.wait_for_function("() => !document.getElementById('typed').value")
        await self.idle()

    async def press(self, label, on=None):
        await self.click(
            (on or self.messages).get_by_role("button", name=re.compile(rf"(^| ){label}$"))
        )

    async def follow(self, link, within=None):
        await self.click((within or self.page).get_by_role("link", name=link))

    async def click(self, found):
        await self.idle()
        await found.last.click()
        await self.idle()

    async def choose(self, prompt, label):
        menu = self.messages.locator("details", has_text=prompt).last
        await self.click(menu.locator("summary"))
        await self.click(menu.get_by_text(label, exact=True))

    async def fill_in(self, text):
        await self.page.locator("#form [name]").first.fill(text)
        await self.press("Submit", self.page.locator("#form"))

    async def expect(self, text):
        await self.messages.get_by_text(text).last.wait_for()
