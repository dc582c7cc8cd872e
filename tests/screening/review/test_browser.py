import json
import re
import shutil
import subprocess
import sys

import pytest
from playwright.sync_api import expect, sync_playwright

CHROMIUM_FLAGS = [
    "--disable-gpu",
    "--disable-quic",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
]
expect.set_options(timeout=60_000)


@pytest.fixture(scope="module")
def browser():
    if not (chromium := shutil.which("chromium")):
        pytest.skip("needs chromium on PATH")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=chromium, args=CHROMIUM_FLAGS)


@pytest.fixture
def page(browser):
    with browser.new_context(viewport={"width": 1440, "height": 900}) as context:
        page, faults = context.new_page(), []
        page.on("pageerror", lambda error: faults.append(error))
        page.on("console", lambda line: "Security Policy" in line.text and faults.append(line))
        yield page
    assert not faults


@pytest.fixture
def start(worklist):
    servers = []

    def start_server(port=0):
        program = "import sys, wpwbench.cli; sys.exit(wpwbench.cli.main())"
        arguments = ["review", worklist.path, "--no-browser", "--port", str(port)]
        command = [sys.executable, "-c", program, *arguments]
        servers.append(server := subprocess.Popen(command, stdout=subprocess.PIPE, text=True))
        server.link = next(line for line in server.stdout if line.startswith("Open ")).split()[1]
        server.port = re.search(r":(\d+)/", server.link)[1]
        return server

    yield start_server
    for server in servers:
        server.kill()
        server.communicate()


def sign_in(page, link, name):
    page.goto(link)
    page.get_by_label("Your name").fill(name)
    page.keyboard.press("Enter")


def wait_for(page, record):
    expect(page.locator("#record")).to_have_text(record)
    expect(page.locator("#case")).to_have_attribute("aria-busy", "false")


def test_labels_survive_a_kill_and_a_failed_save_is_not_skipped(page, start, hostile_name):
    server = start()
    sign_in(page, server.link, hostile_name)
    wait_for(page, "long")
    page.keyboard.press("n")
    wait_for(page, "wpw")
    page.keyboard.press("Backspace")
    wait_for(page, "long")
    page.keyboard.press("w")
    wait_for(page, "wpw")

    server.kill()
    assert server.wait() == -9
    page.keyboard.press("u")
    expect(page.get_by_role("alert")).to_contain_text("NOT SAVED: wpw, unsure")
    server = start(server.port)
    page.keyboard.press("ArrowDown")
    wait_for(page, "wpw")
    page.get_by_role("button", name="Try again").click()
    expect(page.get_by_role("status")).to_have_text("Saved: wpw, unsure")

    page.reload()
    expect(page.locator("#rows .labels")).to_have_text(["✓ WPW", "✓ unsure"])
    page.locator("#rows li").first.click()
    wait_for(page, "long")
    expect(page.locator("#choices [aria-pressed=true]")).to_have_text("WPW W")
    expect(page.locator("#history li")).to_contain_text(
        [f"{hostile_name}: not WPW", f"{hostile_name}: WPW"]
    )
    expect(page.locator("#rows")).to_contain_text(hostile_name)
    assert page.locator("img").count() == 0


def test_measuring_marks_median_beats_and_the_download(page, start):
    def with_one_mark(route):
        case = route.fetch().json()
        case["tracing"]["marks"] = [
            {"lead": "V1", "wave": "T", "onset_ms": 6000, "offset_ms": 6200}
        ]
        route.fulfill(body=json.dumps(case))

    page.route(re.compile(r"/api/cases/\w+\?"), with_one_mark)
    sign_in(page, start().link, "Anna")
    wait_for(page, "long")
    expect(page.locator("#window option:checked")).to_contain_text("2 of 3, from 00:10, gave")

    # The rhythm strip is 10 s long, which at 25 mm/s gives the scale of the screen.
    strip = page.locator("#paper [data-lead=II]").last.evaluate(
        "line => line.getBoundingClientRect().toJSON()"
    )
    px_per_mm = strip["width"] / 250
    page.mouse.move(strip["x"], strip["y"])
    page.mouse.down()
    page.mouse.move(strip["x"] + 25 * px_per_mm, strip["y"] - 10 * px_per_mm)
    page.mouse.up()
    reading = re.findall(r"[\d.]+", page.locator("#paper .calipers text").text_content())
    assert list(map(float, reading)) == pytest.approx([1000, 60, 1], rel=0.02)

    mark = page.locator("#paper rect.wave-T")
    assert mark.bounding_box()["x"] == pytest.approx(strip["x"] + 150 * px_per_mm, abs=2)
    mark.click(force=True)
    expect(page.locator("#beat-title")).to_contain_text("V1: median of")
    expect(page.locator("#beat-note")).to_contain_text("log-odds")
    expect(page.locator("#beat")).to_be_visible()
    page.keyboard.press("Escape")
    page.keyboard.press("v")
    expect(mark).to_have_count(0)

    # Typing labels nothing, and the click that ends it still counts.
    page.keyboard.press("p")
    page.keyboard.type("nux 7")
    page.get_by_role("button", name="WPW W", exact=True).click()
    wait_for(page, "wpw")
    page.get_by_role("button", name="Export manifest").click()
    with page.expect_download() as download:
        page.get_by_role("button", name="Download").click()
    _, row = download.value.path().read_text().splitlines()
    assert 'long.csv","nux 7",1' in row
