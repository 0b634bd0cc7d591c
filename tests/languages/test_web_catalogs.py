"""In a copy of the web app, catalogs alone add a language."""

import json
import shutil
import subprocess

from scripts.catalogs import ROOT

WEB = ROOT / "web"
PROBE = """
import { render, screen } from "@testing-library/react";
import userEvent from "@testing-library/user-event";
import { expect, test } from "vitest";
import { appLanguage } from "./i18n";
import { Entrance } from "./shell/Entrance";
import en from "./shell/locales/en.json";

test("the new language is offered and spoken", async () => {
  render(<Entrance title="Title" description="" children={null} />);
  await userEvent.click(screen.getByRole("button", { name: "zzEnglish" }));
  expect(document.body.textContent).toContain(`zz${en.motto}`);
  expect([document.documentElement.lang, appLanguage("de-AT")]).toEqual(["de", "de"]);
});
"""


def marked(texts):
    return f"zz{texts}" if isinstance(texts, str) else {k: marked(v) for k, v in texts.items()}


def test_a_new_language_is_spoken_and_a_catalog_that_it_lacks_fails_the_apps_tests(tmp_path):
    web = shutil.copytree(WEB, tmp_path / "web", ignore=shutil.ignore_patterns("node_mod*", "dist"))
    (web / "node_modules").symlink_to(WEB / "node_modules")
    for english in web.glob("src/**/locales/en.json"):
        english.with_name("de.json").write_text(
            json.dumps(marked(json.loads(english.read_bytes())))
        )
    (web / "src/lesson/locales/de.json").unlink()
    (web / "src/probe.test.tsx").write_text(PROBE)

    report = tmp_path / "report.json"
    options = ["--reporter=json", f"--outputFile={report}", "--no-cache", "-t", "language"]
    command = [web / "node_modules/.bin/vitest", "run", "src/probe", "src/i18n/i18n", *options]
    subprocess.run(command, cwd=web, check=False)

    files = json.loads(report.read_text())["testResults"]
    results = {it["title"]: it for file in files for it in file["assertionResults"]}
    assert results["the new language is offered and spoken"]["status"] == "passed"
    failed = [title.split()[0] for title, it in results.items() if it["status"] == "failed"]
    assert failed == ["../lesson/locales/en.json"]
