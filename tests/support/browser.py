"""A person's browser window, which notices whatever goes wrong in it."""

import re
import shutil
from pathlib import Path

AXE = Path(__file__).parents[2] / "web/node_modules/axe-core/axe.min.js"
PHONE, DESK = 360, 1280

# Contrast is wrong halfway through a fade, so animations that end are waited for.
_RUN_AXE = """async () => {
  const ending = document.getAnimations()
    .filter((animation) => animation.effect.getTiming().iterations !== Infinity);
  await Promise.allSettled(ending.map((animation) => animation.finished));
  const runOnly = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"];
  const { violations } = await axe.run({ runOnly, resultTypes: ["violations"], elementRef: true });
  // A button that is passing under a sticky bar is only small until the page is scrolled.
  const bars = [...document.querySelectorAll("body *")]
    .filter((it) => getComputedStyle(it).position === "sticky");
  const isUnderABar = ({ element }) => bars.some((bar) => {
    const [own, over] = [element, bar].map((it) => it.getBoundingClientRect());
    const overlaps = own.top < over.bottom && over.top < own.bottom
      && own.left < over.right && over.left < own.right;
    return overlaps && !bar.contains(element) && Math.min(own.width, own.height) >= 24;
  });
  return violations.flatMap(({ id, nodes }) => nodes
    .filter((node) => id !== "target-size" || !isUnderABar(node))
    .map(({ html, failureSummary }) => `${id}: ${html} ${failureSummary}`));
}"""
# Two screens are the same if they differ only in their words, ids and addresses.
_DESCRIBE_SCREEN = """() => {
  const changing = /^(id|for|name|href|src|value|title|alt|data-key|data-collection)$/;
  const naming = /^aria-(label|labelledby|describedby|controls|valuetext)$/;
  const attribute = ({ name, value }) =>
    changing.test(name) || naming.test(name) ? [name, value !== ""] : [name, value];
  const describe = (node) =>
    node instanceof Element
      ? [node.tagName, [...node.attributes].map(attribute), [...node.childNodes].map(describe)]
      : node.textContent.trim() !== "";
  const root = [...document.documentElement.attributes].map(attribute);
  return JSON.stringify([innerWidth, innerHeight, root, describe(document.body)]);
}"""
_PASSED_AXE = set()
_REPORT_POLICY_VIOLATIONS = """addEventListener("securitypolicyviolation", (event) =>
  console.error(`The policy's ${event.violatedDirective} refused ${event.blockedURI}`))"""
_SIDEWAYS = "document.documentElement.scrollWidth - document.documentElement.clientWidth"
# The browser logs these whether or not the app deals with them: the API's refusals, and
# connections that a test cuts with `route.abort("connectionreset")` or `set_offline`.
_EXPECTED = re.compile(r"Failed to load resource: (.*status of 4\d\d|net::ERR_CONNECTION_RESET)")
_OFFLINE = re.compile("Failed to load resource: net::ERR_INTERNET_DISCONNECTED")
_ARGUMENTS = [
    "--disable-background-networking",
    "--disable-gpu",
    # A tone stands in for the microphone, and every page may use it.
    "--use-fake-device-for-media-stream",
    "--use-fake-ui-for-media-stream",
    "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
]


def launch(playwright):
    """Chromium, cut off from the network. Its headless shell spends nothing on drawing windows."""
    return playwright.chromium.launch(
        executable_path=shutil.which("chromium-headless-shell") or shutil.which("chromium"),
        args=_ARGUMENTS,
    )


def launch_whole(playwright, profile, **options):
    """A phone. The headless shell calls any page installable, and a private window none."""
    program = shutil.which("chromium")
    return playwright.chromium.launch_persistent_context(
        profile,
        executable_path=program,
        channel=None if program else "chromium",
        args=_ARGUMENTS,
        viewport={"width": PHONE, "height": 760},
        is_mobile=True,
        has_touch=True,
        locale="en-GB",
        **options,
    )


def watch(page, mishaps):
    """Adds the page's console errors, uncaught errors and policy violations to `mishaps`."""

    def logged(message):
        to_the_api = _EXPECTED.match(message.text) and "/api/" in message.location["url"]
        expected = to_the_api or _OFFLINE.match(message.text)
        if message.type == "error" and not expected:
            mishaps.append(f"{message.text} ({message.location['url']})")

    page.add_init_script(_REPORT_POLICY_VIOLATIONS)
    page.on("console", logged)
    page.on("pageerror", lambda error: mishaps.append(f"Uncaught: {error}"))


def assert_accessible(page):
    """As it stands, the page passes axe's WCAG 2.2 AA rules and does not scroll sideways."""
    if (screen := page.evaluate(_DESCRIBE_SCREEN)) not in _PASSED_AXE:
        if not page.evaluate("'axe' in window"):
            page.evaluate(AXE.read_text(encoding="utf-8"))
        violations = page.evaluate(_RUN_AXE)
        assert not violations, "\n".join(violations)
        _PASSED_AXE.add(screen)
    assert page.evaluate(_SIDEWAYS) == 0, "The page scrolls sideways."


def socket_frames(page):
    """A list that grows with what the page's sockets receive."""
    frames = []
    page.on("websocket", lambda socket: socket.on("framereceived", lambda it: frames.append(it)))
    return frames
