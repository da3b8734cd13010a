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
            page = await browser.new_page(viewport=size, device_scale_factor=scale)
            await page.goto(url)
            yield cls(page)
            await browser.close()

    @property
    def messages(self):
        return self.page.locator("#channel-message-list")

    async def idle(self):
        """Until a picture has loaded, the buttons under it may still move."""
        await self.page.wait_for_function(
            """() => window.simcordPreview?.ready
                     && [...document.querySelectorAll("#channel-message-list img")]
                        .every(image => image.complete && image.naturalWidth > 0)"""
        )

    async def become(self, name):
        await self.idle()
        await self.page.locator("#viewer-picker").select_option(label=name)
        await self.idle()

    async def run(self, command):
        await self.idle()
        await self.page.locator("#channel-composer-input").press_sequentially(command)
        await self.page.locator(".command-entry", has_text=command).first.click()
        await self.page.locator("#send-message").click()
        await self.idle()

    async def press(self, label):
        await self.idle()
        await self.messages.get_by_role("button", name=re.compile(rf"\b{label}$")).last.click()
        await self.idle()

    async def expect(self, text):
        await self.messages.get_by_text(text).last.wait_for()
