"""A device's voices, which Chromium on a server lacks. Each passage lasts until it is ended."""

import json

_STAND_IN = """(listed) => {
  const synthesis = Object.assign(new EventTarget(), {
    voices: [],
    queue: [],
    getVoices: () => synthesis.voices,
    speak: (utterance) => synthesis.queue.push(utterance),
    cancel: () => synthesis.queue.splice(0).forEach((it) => it.onerror({ error: "canceled" })),
    end: () => synthesis.queue.shift().onend(),
    fail: () => synthesis.queue.shift().onerror({ error: "synthesis-failed" }),
  });
  Object.defineProperty(window, "speechSynthesis", { value: synthesis });
  window.SpeechSynthesisUtterance = class {
    constructor(text) { this.text = text; }
  };
  // As in a real browser, they are listed some time after the page has loaded.
  window.listVoices = () => {
    synthesis.voices = listed;
    synthesis.dispatchEvent(new Event("voiceschanged"));
  };
}"""


def give_voices(page, *local, remote=()):
    """Reloads the page on a device with a voice for each of these languages."""
    listed = [{"lang": lang, "localService": lang in local} for lang in (*remote, *local)]
    page.add_init_script(f"({_STAND_IN})({json.dumps(listed)})")
    page.reload()
    page.get_by_role("heading", level=1).wait_for()
    page.evaluate("listVoices()")


def being_read(page):
    """Each passage that waits to be spoken, with its voice's language."""
    queue = page.evaluate("speechSynthesis.queue.map((it) => [it.text, it.voice.lang])")
    return [tuple(each) for each in queue]
